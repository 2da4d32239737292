import { type Extraction, extractEntities, type RegionHints } from "../../src/entities/extract.ts";

/** Published example addresses, and well-known token contracts. */
export const WALLETS = {
  evm: "0x5aAeb6053F3E94C9b9A09f33669435E7Ef1BeAed",
  bitcoin: "1A1zP1eP5QGefi2DMPTfTL5SLmv7DivfNa",
  segwit: "bc1qw508d6qejxtdg4y5r3zarvary0c5xw7kv8f3t4",
  taproot: "bc1p0xlxvlhemja6c4dqv22uapctqupfhlxm9h8z3k2e72q4k9hcz7vqzk5jj0",
  cash: "qpm2qsznhks23z7629mms6s4cwef74vcwvy22gdx6a",
  tron: "TR7NHqjeKQxGTCi8q8ZY4pL8otSzgjLj6t",
  ton: "EQCKclPuFBmzjHrNKkFhnoRQeXmRq4piyXgWNZr791ASs51Q",
  solana: "EPjFWdd5AufqSSqeM2qN1xzybapC8G4wEGGkZwyTDt1v",
};

export const SEED = "legal winner thank year wave sausage worth useful legal winner thank yellow";

export function extract(text: string, hints: RegionHints = {}): Extraction {
  return extractEntities([{ place: "text", text }], hints);
}

export function valuesIn(text: string, region?: string): string[] {
  return extract(text, { region }).entities.map(({ value }) => value);
}
