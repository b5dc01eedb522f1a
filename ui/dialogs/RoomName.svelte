<script lang="ts">
  import { MAX_NAME_CHARACTERS } from "../../server/protocol/index.ts";
  import { presence } from "../state/presence.svelte.ts";
  import ErrorMessage from "../widgets/ErrorMessage.svelte";
  import { DialogRequest } from "./dialog-request.svelte.ts";

  const request = new DialogRequest();
  const current = $derived(presence.room?.name ?? "");
  let name = $derived(current);

  function rename(): void {
    if (name.trim() === "") name = current;
    else void request.call("room.rename", { name });
  }
</script>

<label class="row">
  This room’s name
  <input
    class="grow"
    maxlength={MAX_NAME_CHARACTERS}
    autocomplete="off"
    bind:value={name}
    onchange={rename}
  />
</label>
<ErrorMessage text={request.error} />
