// The ceiling that the bot is measured against: grammY's own polling, and no work at all.
import { Bot } from "grammy";

const bot = new Bot(process.env.BOT_TOKEN, { client: { apiRoot: process.env.TELEGRAM_API_ROOT } });
bot.use(() => undefined);
process.on("SIGTERM", () => process.exit());
await bot.start();
