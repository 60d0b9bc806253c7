#include "cli/command_line.h"

#include <CLI/CLI.hpp>
#include <algorithm>
#include <cstddef>
#include <iostream>
#include <utility>

#include "absl/strings/ascii.h"
#include "absl/strings/str_join.h"
#include "base/errors.h"
#include "cli/errors.h"
#include "cli/options.h"
#include "cli/unknown_flag.h"

namespace vierer::cli {
namespace {

CLI::Option* AddOption(CLI::App& app, const Flag& flag) {
  if (auto* const* on = std::get_if<bool*>(&flag.target)) {
    return app.add_flag(flag.name, **on, flag.help);
  }
  if (auto* const* text =
          std::get_if<std::optional<std::string>*>(&flag.target)) {
    return app.add_option(flag.name, **text, flag.help)
        ->type_name(flag.value_name);
  }
  if (auto* const* list =
          std::get_if<std::vector<std::string>*>(&flag.target)) {
    CLI::Option* option = app.add_option(flag.name, **list, flag.help);
    return option->nonpositional()
               ? option->allow_extra_args(false)->option_text(flag.value_name)
               : option->type_name(flag.value_name);
  }
  return app.add_option(flag.name)
      ->description(flag.help)
      ->type_name(flag.value_name)
      ->check([&flag](const std::string& value) {
        return base::UserText(std::get<FlagParser>(flag.target)(value));
      });
}

void AddCommand(CLI::App& app, const Command& command,
                const std::vector<std::string>& arguments) {
  CLI::App& subcommand = *app.add_subcommand(command.name, command.help);
  if (!command.alias.empty()) subcommand.alias(command.alias);
  subcommand.footer(command.footer);  // Or it would inherit the program's.
  // Adding the flags of every command would be felt at start-up.
  if (std::ranges::none_of(arguments, [&](const std::string& word) {
        return word == command.name || word == command.alias;
      })) {
    return;
  }
  for (const Flag& flag : command.flags) {
    CLI::Option* option = AddOption(subcommand, flag);
    option->group(flag.group)->required(flag.rules.required);
    for (const std::string& other : flag.rules.excludes) {
      option->excludes(subcommand.get_option(other));
    }
  }
}

// Rewrites "--tree FILE" as "--tree=1 FILE".
void SupplyImplicitValues(const Command& command,
                          std::vector<std::string>& arguments) {
  for (size_t i = 0; i < arguments.size() && arguments[i] != "--"; ++i) {
    const auto flag =
        std::ranges::find(command.flags, arguments[i], &Flag::name);
    if (flag == command.flags.end() || flag->rules.is_value == nullptr)
      continue;
    if (i + 1 == arguments.size() || !flag->rules.is_value(arguments[i + 1])) {
      arguments[i] += "=" + flag->rules.implicit_value;
    }
  }
}

}  // namespace

FlagParser OneOf(std::vector<std::string> names,
                 std::function<void(int index)> set) {
  return [names = std::move(names),
          set = std::move(set)](const std::string& text) {
    const auto found = std::ranges::find(names, absl::AsciiStrToLower(text));
    if (found == names.end()) {
      return base::Error("not-a-choice", text, absl::StrJoin(names, ","));
    }
    set(static_cast<int>(found - names.begin()));
    return absl::OkStatus();
  };
}

int RunCommandLine(const std::vector<Command>& commands,
                   std::vector<std::string> arguments) {
  CLI::App app("Vierer, an engine and solver for GIPF and 4Gewinnt-NG.",
               "vierer");
  app.set_version_flag("--version", "vierer " VIERER_VERSION);
  app.require_subcommand(0, 1);
  app.allow_windows_style_options(false);  // "/games/a.txt" is a file.
  app.footer("Examples:\n  vierer play\n  vierer solve positions/gipf/001.txt");

  if (arguments.front() == "help") {
    arguments.erase(arguments.begin());
    arguments.emplace_back("--help");
  }
  const std::string first = arguments.front();
  for (const Command& command : commands) {
    AddCommand(app, command, arguments);
    if (command.name == first) SupplyImplicitValues(command, arguments);
  }
  std::ranges::reverse(arguments);  // CLI11 wants them in this order.
  std::optional<std::string> error;
  try {
    app.parse(arguments);
  } catch (const CLI::Success& done) {
    return app.exit(done);
  } catch (const CLI::ParseError& failure) {
    error = failure.what();
  }

  const std::vector<CLI::App*> chosen = app.get_subcommands();
  const std::string name = chosen.empty() ? "" : chosen.front()->get_name();
  const auto command = std::ranges::find(commands, name, &Command::name);
  if (command == commands.end() || (error && first.starts_with("-"))) {
    return UsageError(name, base::Message("no-such-command", first));
  }
  const InputOptions& input = command->options->input;
  if (error) {
    base::Message message = base::Message::Verbatim(*error);
    if (input.position && !input.files.empty())
      message = base::Message("quote-the-position", message);
    return UsageError(name, UnknownFlagMessage(app).value_or(message));
  }
  if (command->needs_position && !input.NamesAPosition()) {
    return UsageError(name, base::Message("which-position"));
  }
  return command->run();
}

int UsageError(absl::string_view command, const base::Message& message) {
  PrintError(message);
  std::cerr << base::UserText(base::Message(
                   "see-help",
                   absl::StrCat(command, command.empty() ? "" : " ")))
            << '\n';
  return kExitBadInput;
}

}  // namespace vierer::cli
