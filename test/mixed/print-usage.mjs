// Loaded before a build's command, it prints the whole tree of commands in place of running one.
import { writeSync } from 'node:fs';
import { createRequire } from 'node:module';

const { Command } = createRequire(process.argv[1])('commander');

const usageOf = (command) => ({
  aliases: Object.fromEntries(command.aliases().map((alias) => [alias, true])),
  required: command.registeredArguments.filter(({ required }) => required).length,
  arguments: { ...command.registeredArguments.map(() => true) },
  flags: Object.fromEntries(
    command.options.map(({ long, short, required, defaultValue }) => [long, { short, required, defaultValue }]),
  ),
  mandatory: command.options.filter(({ mandatory }) => mandatory).map(({ long }) => long),
  commands: Object.fromEntries(command.commands.map((each) => [each.name(), usageOf(each)])),
});

function print() {
  writeSync(1, JSON.stringify(usageOf(this)));
  process.exit();
}
Command.prototype.parseAsync = print;
