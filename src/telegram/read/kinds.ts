import type { Checklist, Contact, Message, Poll, PollMedia, Story, Venue } from "grammy/types";
import { readArticle } from "./article.ts";
import { readFiles } from "./files.ts";
import { addHandle, addPiece, addText, addUnread, borrowing, type Reading } from "./reading.ts";

/** A message, or as much of one as a reply from another chat carries. */
export type Body = Partial<Message>;

type Readers = {
  readonly [Kind in keyof Message]?: (
    reading: Reading,
    value: NonNullable<Message[Kind]>,
    body: Body,
  ) => void;
};

function readVenue(reading: Reading, venue: Venue): void {
  addPiece(reading, "venue", venue.title);
  addPiece(reading, "venue", venue.address);
}

function readPollMedia(reading: Reading, media: PollMedia | undefined): void {
  if (!media) return;
  addPiece(reading, "poll", media.link?.url);
  if (media.venue) readVenue(reading, media.venue);
  readFiles(reading, media);
}

function readPoll(reading: Reading, poll: Poll, body: Body): void {
  addText(reading, "poll", poll.question, poll.question_entities);
  addText(reading, "poll", poll.description, poll.description_entities);
  addText(reading, "poll", poll.explanation, poll.explanation_entities);
  readPollMedia(reading, poll.media);
  readPollMedia(reading, poll.explanation_media);
  const author = (body.sender_chat ?? body.from)?.id;
  for (const option of poll.options) {
    // An option that another member added is not the poll's author's doing.
    const adder = (option.added_by_chat ?? option.added_by_user)?.id ?? author;
    const own = adder === author || body.forward_origin || author === undefined;
    const words = own ? reading : borrowing(reading, "this_chat");
    addText(words, "poll", option.text, option.text_entities);
    readPollMedia(words, option.media);
  }
}

function readTasks(reading: Reading, { tasks }: Pick<Checklist, "tasks">): void {
  for (const task of tasks) addText(reading, "checklist", task.text, task.text_entities);
}

function readChecklist(reading: Reading, checklist: Checklist, body: Body): void {
  addText(reading, "checklist", checklist.title, checklist.title_entities);
  // Telegram does not say who added a task. The adder's own service message does.
  const shared = checklist.others_can_add_tasks && body.edit_date && !body.forward_origin;
  readTasks(shared ? borrowing(reading, "this_chat") : reading, checklist);
}

const VCARD_WITHOUT_WORDS = /^(BEGIN|END|VERSION|PRODID|REV|UID|PHOTO|LOGO|SOUND|KEY)[;:]/i;

function vcardValues(vcard: string): string {
  return vcard
    .replace(/\r?\n[ \t]/g, "")
    .split(/\r?\n/)
    .filter((line) => !VCARD_WITHOUT_WORDS.test(line))
    .map((line) => line.slice(line.indexOf(":") + 1).replace(/\\n/gi, "\n"))
    .join("\n")
    .replace(/\\([,;:])/g, "$1");
}

function readContact(reading: Reading, contact: Contact): void {
  // The number of a Telegram account is international, but often comes without its plus.
  const lacksPlus = contact.user_id !== undefined && /^[1-9]\d+$/.test(contact.phone_number);
  addPiece(reading, "contact", `${lacksPlus ? "+" : ""}${contact.phone_number}`);
  addPiece(reading, "contact", contact.first_name);
  addPiece(reading, "contact", contact.last_name);
  if (contact.vcard) addPiece(reading, "contact", vcardValues(contact.vcard));
}

export function readStory(reading: Reading, story: Story): void {
  addHandle(reading, "story", story.chat.username);
  addUnread(reading, "story", "story");
}

/** How each kind of message is read. A new kind is one more entry. */
const READERS: Readers = {
  rich_message: readArticle,
  poll: readPoll,
  poll_option_added: (reading, added) =>
    addText(reading, "poll", added.option_text, added.option_text_entities),
  checklist: readChecklist,
  checklist_tasks_added: readTasks,
  contact: readContact,
  venue: readVenue,
  story: readStory,
  invoice(reading, invoice) {
    addPiece(reading, "invoice", invoice.title);
    addPiece(reading, "invoice", invoice.description);
  },
  game(reading, game) {
    addPiece(reading, "game", game.title);
    addPiece(reading, "game", game.description);
    addText(reading, "game", game.text, game.text_entities);
    readFiles(reading, game);
  },
  giveaway(reading, giveaway) {
    addPiece(reading, "giveaway", giveaway.prize_description);
    for (const chat of giveaway.chats) addHandle(reading, "giveaway", chat.username);
  },
  giveaway_winners: (reading, { prize_description }) =>
    addPiece(reading, "giveaway", prize_description),
  gift: (reading, gift) => addText(reading, "gift", gift.text, gift.entities),
  gift_upgrade_sent: (reading, gift) => addText(reading, "gift", gift.text, gift.entities),
  unique_gift: (reading, gift) => addText(reading, "gift", gift.text, gift.entities),
  paid_media(reading, { paid_media }) {
    for (const item of paid_media) {
      const shown = "photo" in item || "video" in item || "live_photo" in item;
      if (shown) readFiles(reading, item);
      else addUnread(reading, "paid_media", "paid_media");
    }
  },
  new_chat_title: (reading, title) => addPiece(reading, "chat_title", title),
  new_chat_photo: (reading, photo) => readFiles(reading, { photo }),
  forum_topic_created: (reading, topic) => addPiece(reading, "topic_name", topic.name),
  forum_topic_edited: (reading, topic) => addPiece(reading, "topic_name", topic.name),
  web_app_data(reading, { data, button_text }) {
    addPiece(reading, "web_app", data);
    addPiece(reading, "web_app", button_text);
  },
  users_shared(reading, { users }) {
    for (const user of users) addHandle(reading, "contact", user.username);
  },
  chat_shared: (reading, chat) => addHandle(reading, "contact", chat.username),
};

/** Kinds that are read elsewhere, or that hold no words. */
const OTHER_KINDS =
  /^(photo|live_photo|video|video_note|voice|audio|animation|document|sticker|dice|location|pinned_message|new_chat_members|left_chat_member|delete_chat_photo|boost_added|poll_option_deleted|checklist_tasks_done|migrate_\w+|\w+_chat_created|(general_)?forum_topic_\w+|video_chat_\w+|giveaway_\w+|chat_owner_\w+|\w+_changed)$/;

function readKind<Kind extends keyof Message>(reading: Reading, kind: Kind, body: Body): void {
  const read = READERS[kind] as
    | ((reading: Reading, value: Body[Kind], body: Body) => void)
    | undefined;
  read?.(reading, body[kind], body);
}

/** Reads what a message holds in place of text. Returns whether its kind is a known one. */
export function readKinds(reading: Reading, body: Body): boolean {
  readFiles(reading, body);
  let known = false;
  for (const field of Object.keys(body) as (keyof Message)[]) {
    if (body[field] === undefined) continue;
    const readable = Object.hasOwn(READERS, field);
    if (readable) readKind(reading, field, body);
    known ||= readable || OTHER_KINDS.test(field);
  }
  return known;
}
