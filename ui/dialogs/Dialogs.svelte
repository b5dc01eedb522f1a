<script lang="ts">
  import { type Question, screens } from "../state/screens.svelte.ts";
  import Dialog from "../widgets/Dialog.svelte";
  import Bestiary from "./Bestiary.svelte";
  import Keys from "./Keys.svelte";
  import Menu from "./Menu.svelte";

  const onclose = (): void => void (screens.dialog = null);
  const decline = (): void => void (screens.question = null);

  function accept(question: Question): void {
    screens.question = null;
    question.proceed();
  }
</script>

{#if screens.dialog === "menu"}
  <Dialog title="Endgate" rem={27} {onclose}><Menu /></Dialog>
{:else if screens.dialog === "bestiary"}
  <Dialog title="Bestiary" rem={38} {onclose}><Bestiary /></Dialog>
{:else if screens.dialog === "keys"}
  <Dialog title="Controls" rem={52} {onclose}><Keys /></Dialog>
{/if}

{#if screens.question}
  {const question = $derived(screens.question)}
  <Dialog title={question.title} rem={24} onclose={decline}>
    <p>{question.text}</p>
    <div class="row">
      <button class="grow" onclick={decline}>Keep playing</button>
      <button class="grow primary" onclick={() => accept(question)}>{question.verb}</button>
    </div>
  </Dialog>
{/if}
