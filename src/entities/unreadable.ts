import { countrySpecs } from "ibantools";
import { matchesOf } from "./match.ts";
import { ibanShapes } from "./numbers/ibans.ts";

const BASE58 = "[1-9A-HJ-NP-Za-km-z]";
const BECH32 = "[02-9ac-hj-np-z]";

/** Addresses that failed their checksum, and those of chains that are not read. No hash fits. */
const WALLET_SHAPE = new RegExp(
  String.raw`(?<![\w/=+-])(?:${[
    String.raw`0x[\da-fA-F]{39,41}`,
    String.raw`(?:bc|ltc|addr|stake|bnb|cosmos|terra|osmo|erd|inj|sei|zs)1[a-z\d]{30,110}`,
    `(?<=bitcoincash:)${BECH32}{42}`,
    // Random enough to have a digit and both cases, unlike a long name.
    String.raw`(?=\w{0,34}\d)(?=\w{1,34}[a-z])(?=\w{1,34}[A-Z])(?:[13LMDTXrt]${BASE58}{32,34}|[48]${BASE58}{94})`,
    String.raw`[EU]Q[\w-]{46}`, // TON
    "G[A-Z2-7]{55}", // Stellar
  ].join("|")})(?![\w=-])`,
  "g",
);

/** Whether what failed an IBAN's check digits still has the country's own layout. */
function isMistypedIban(written: string): boolean {
  const iban = written.replace(/[\s.-]/g, "");
  const layout = countrySpecs[iban.slice(0, 2)]?.bban_regexp;
  const isMostlyDigits = iban.replace(/\D/g, "").length > iban.length / 2;
  return layout !== undefined && isMostlyDigits && new RegExp(layout).test(iban.slice(4));
}

/**
 * What is plainly meant as a payment address, in a text whose entities and secrets are blanked.
 * Nothing can be looked up about it, and that must not pass for "nothing found".
 */
export function findUnreadableAddresses(text: string): string[] {
  const ibans = ibanShapes(text).map(({ start, end }) => text.slice(start, end));
  return [...matchesOf(text, WALLET_SHAPE).map(([it]) => it), ...ibans.filter(isMistypedIban)];
}
