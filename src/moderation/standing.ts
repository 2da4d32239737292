import type { Audience } from "../model/group.ts";
import type { Membership, Standing } from "../model/post.ts";
import { DAY } from "../model/time.ts";

const POSTS_TO_SETTLE = 3;
const TIME_TO_SETTLE = DAY;

/** Whether a member's next post is one of their first. */
export function hasFewPosts({ posts }: Membership): boolean {
  return posts.length < POSTS_TO_SETTLE;
}

export function isNewcomer(member: Membership, now: number): boolean {
  const { joinedAt } = member;
  return hasFewPosts(member) || (joinedAt !== undefined && now - joinedAt < TIME_TO_SETTLE);
}

export function isInAudience(audience: Audience, standing: Standing): boolean {
  return audience === "everyone" || (audience === "newcomers" && standing === "newcomer");
}
