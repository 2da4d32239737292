import { setOf } from "../site-tables.ts";

/** Words that scam sites put in their names, by what they promise. */
const LURES = {
  access: `login logon signin signon auth sso account verify verif confirm secure security unlock
    recover restore update password validat activat portal official kyc dangnhap xacminh xacthuc
    taikhoan baomat capnhat kichhoat dinhdanh vhod`,
  help: "support help service assist resolve rectif appeal violation notice alert cskh hotro",
  gift: `claim airdrop reward bonus gift giveaway promo prize free nitro presale voucher redeem
    nhanqua quatang trian khuyenmai uudai trungthuong sukien nhantien podarok`,
  wallet: "wallet connect dapp sync migrat staking swap bridge mainnet token extension",
  money: `payment billing invoice refund toll penalty banking vaytien vaynhanh vayvon hanmuc
    giaingan tindung nganhang hoantien thanhtoan chuyentien phatnguoi tuyendung oplata vyplata`,
  parcel: "track parcel package deliver redeliver shipment customs donhang dostavka",
};

const KINDS = Object.entries(LURES).map(([kind, words]) => ({
  kind,
  pattern: new RegExp([...setOf(words)].join("|")),
}));

/** The kinds of lure in a name. */
export function luresIn(name: string): string[] {
  const joined = name.replaceAll("-", "");
  return KINDS.filter(({ pattern }) => pattern.test(joined)).map(({ kind }) => kind);
}

/** Whether a text opens with a lure, which shows where a name that is joined to it ends. */
export function startsWithLure(text: string): boolean {
  return KINDS.some(({ pattern }) => text.search(pattern) === 0);
}
