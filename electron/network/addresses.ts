import { isIPv6 } from 'node:net';
import { networkInterfaces } from 'node:os';
import type { NetworkAddress } from '#shared/protocol';

export const LOOPBACK = '127.0.0.1';

/** Names that VPNs, containers and virtual machines give their adapters. */
const VIRTUAL =
  /^(docker|br-|veth|virbr|vbox|vmnet|tun|tap|utun|wg|zt|ppp|bridge|lxc|lxd)|vpn|virtual|vmware|tailscale|zerotier|wireguard|wsl/i;
const HOME_NETWORKS = [/^192\.168\./, /^10\./, /^172\.(1[6-9]|2\d|3[01])\./];

export function originOf(address: string, port: number): string {
  return `http://${isIPv6(address) ? `[${address}]` : address}:${port}`;
}

export function describeAddress(address: string, adapter = ''): NetworkAddress {
  return { address, adapter, isLoopback: /^(127\.|::1$|localhost$)/.test(address) };
}

/** A lower rank means that nearby phones are more likely on this network. */
function rankOf({ address, adapter, isLoopback }: NetworkAddress): number {
  const home = HOME_NETWORKS.findIndex((pattern) => pattern.test(address));
  const range = home === -1 ? HOME_NETWORKS.length : home;
  return range + (VIRTUAL.test(adapter) ? 10 : 0) + (isLoopback ? 100 : 0);
}

/** This machine's IPv4 addresses, the likeliest first and loopback last. */
export function adapterAddresses(adapters = networkInterfaces()): NetworkAddress[] {
  return Object.entries(adapters)
    .flatMap(([adapter, list = []]) =>
      list
        .filter(({ family }) => family === 'IPv4')
        .map(({ address }) => describeAddress(address, adapter)),
    )
    .sort((a, b) => rankOf(a) - rankOf(b));
}

/** The one that the user chose if it is still there, or else the likeliest. */
export function preferredAddress(choices: NetworkAddress[], wanted: string | undefined): string {
  return (choices.find(({ address }) => address === wanted) ?? choices[0])?.address ?? LOOPBACK;
}
