import { type NetworkInterfaceInfo, networkInterfaces } from "node:os";

/** Adapters of containers, virtual machines and tunnels, as Linux, macOS and Windows name them. */
const VIRTUAL =
  /^(docker|br-|veth|virbr|lx[cd]|cni|podman|vmnet|vboxnet|bridge|u?tun|tap|wg|zt|ppp)|virtual|vmware|vpn|tailscale|zerotier|wireguard/i;
/** VirtualBox's own network, whose adapter Windows calls Ethernet like any other. */
const HOST_ONLY = /^192\.168\.56\./;
/** An adapter that has found no network gives itself such an address. */
const SELF_ASSIGNED = /^169\.254\./;
const HOME = /^192\.168\./;

function rankOf(name: string, address: string): number {
  if (SELF_ASSIGNED.test(address)) return 3;
  if (VIRTUAL.test(name) || HOST_ONLY.test(address)) return 2;
  return HOME.test(address) ? 0 : 1;
}

/** This machine's IPv4 addresses. The one that a friend is likeliest to reach comes first. */
export function networkAddresses(
  adapters: NodeJS.Dict<NetworkInterfaceInfo[]> = networkInterfaces(),
): string[] {
  return Object.entries(adapters)
    .flatMap(([name, addresses = []]) =>
      addresses
        .filter(({ family, internal }) => family === "IPv4" && !internal)
        .map(({ address }) => ({ address, rank: rankOf(name, address) })),
    )
    .sort((left, right) => left.rank - right.rank)
    .map(({ address }) => address);
}
