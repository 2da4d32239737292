/** Chats written for this script, with what each holds. All details are invented. */

export interface Expected {
  readonly type: string;
  readonly value: string;
}

export interface Chat {
  readonly region?: string;
  /** Bubbles of lines, wrapped as a phone would. `{}` is where an emoji may go. */
  readonly bubbles: readonly (readonly string[])[];
  readonly expect: readonly Expected[];
}

const host = (value: string): Expected => ({ type: "host", value });
const phone = (value: string): Expected => ({ type: "phone", value });
const wallet = (value: string): Expected => ({ type: "wallet", value });

export const CHATS: readonly Chat[] = [
  {
    bubbles: [
      [
        "{}Toll notice: you owe 6.99. Pay",
        "today at https://turnpike-",
        "billing-center.top/pay{}",
      ],
      ["Is this really from you?"],
      ["Yes. Questions? Call +1 312", "555 0178 or write to", "refunds@tollmember.net{}"],
    ],
    expect: [
      host("turnpike-billing-center.top"),
      phone("+13125550178"),
      { type: "email", value: "refunds@tollmember.net" },
    ],
  },
  {
    region: "VN",
    bubbles: [
      ["{}Đơn hàng của chị bị giữ lại.", "Vui lòng xác nhận tại", "giaohang-xacminh.com/don{}"],
      ["Phí bao nhiêu vậy em?"],
      ["Chị chuyển vào STK", "0071000654329 Vietcombank{}", "rồi gọi em số 0903 000", "481 nhé"],
    ],
    expect: [
      host("giaohang-xacminh.com"),
      { type: "bank_account", value: "0071000654329" },
      phone("+84903000481"),
    ],
  },
  {
    bubbles: [
      [
        "Your profit is ready{} Send the",
        "fee to this address:",
        "TLkyZMvGcBHVs1QPvD914yWkpa",
        "v1ucj1SV",
      ],
      ["Can I use bitcoin?"],
      ["bc1qju84r8pv4k7wlv0gz620jp", "9uvg5a625rrh4exz", "then tell @marlin_vip_support{}"],
    ],
    expect: [
      wallet("TLkyZMvGcBHVs1QPvD914yWkpav1ucj1SV"),
      wallet("bc1qju84r8pv4k7wlv0gz620jp9uvg5a625rrh4exz"),
      { type: "telegram", value: "marlin_vip_support" },
    ],
  },
  {
    bubbles: [
      [
        "{}Airdrop ends tonight! Claim on",
        "www.moonforge-claim.xyz and",
        "pay the gas to",
        "0x8405aE6dE3eBdE2ABfFB2531",
        "d437a163a31dC42A",
      ],
      ["Who do I ask for help?"],
      ["WhatsApp +44 7400 900215{}", "or see helpmoonforge.online/faq"],
    ],
    expect: [
      host("moonforge-claim.xyz"),
      wallet("0x8405aE6dE3eBdE2ABfFB2531d437a163a31dC42A"),
      phone("+447400900215"),
      host("helpmoonforge.online"),
    ],
  },
];
