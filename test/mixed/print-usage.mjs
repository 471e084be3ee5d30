// Loaded before a build's command, it prints the whole tree of commands in place of running one.
import { Command } from 'commander';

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

Command.prototype.parseAsync = async function () {
  console.log(JSON.stringify(usageOf(this)));
};
