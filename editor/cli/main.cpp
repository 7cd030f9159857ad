#include "core/base/io/file_kinds.h"
#include "core/base/io/files.h"
#include "core/base/quiet_libraries.h"
#include "core/base/version.h"
#include "editor/cli/command.h"
#include "editor/cli/terminal_progress.h"

#include <QCommandLineOption>
#include <QCoreApplication>
#include <QGuiApplication>

#include <csignal>
#include <cstdio>

#ifdef Q_OS_WIN
#include <QScopeGuard>
#include <qt_windows.h>
#endif

namespace daub {

namespace {

std::vector<CliCommand> allCommands()
{
    std::vector<CliCommand> commands = projectCommands();
    commands.push_back(exportCommand());
    std::ranges::copy(voxelCommands(), std::back_inserter(commands));
    std::ranges::copy(auditCommands(), std::back_inserter(commands));
    return commands;
}

QString synopsis(const CliCommand& command)
{
    return (QStringList(command.name) + command.operands).join(' ');
}

void printOverview()
{
    printLine(Tr::tr("Usage: daub-cli COMMAND [options]\n\nCommands:"));
    for (const CliCommand& command : allCommands())
        printLine("  " + synopsis(command).leftJustified(26) + command.summary);
    printLine(Tr::tr("\nINPUT is a .daub project or a level (%1).\nV is a .voxel.json, its .voxel.bin, or a "
                     "project.\n\"daub-cli COMMAND --help\" lists a command's options.")
                  .arg(suffixesOf(FileKind::Level).join(", ")));
}

/// Ctrl+C unwinds the work, which then leaves no temporary file. A second one ends the program at once.
Progress interruptibleProgress()
{
    static const Progress progress;
    std::signal(SIGINT, [](int) {
        std::signal(SIGINT, SIG_DFL);
        progress.cancel();
    });
    return progress;
}

ExitStatus runCommand(const CliCommand& command, const QStringList& words)
{
    const QCommandLineOption json("json", Tr::tr("Print the result as one JSON object."));
    const Arguments arguments(words, command.options + QList{json});
    if (arguments.has("help")) {
        printLine(Tr::tr("Usage: daub-cli %1 [options]\n%2\n\n%3")
                      .arg(synopsis(command), command.summary, arguments.optionsHelp()));
        return Done;
    }
    if (arguments.positionals().size() != command.operands.size())
        throw UsageError(Tr::tr("the usage is: daub-cli %1 [options]").arg(synopsis(command)));

    Invocation invocation{arguments, interruptibleProgress()};
    Outcome outcome = [&] {
        const TerminalProgress shown(invocation.progress);
        return command.run(invocation);
    }();
    printWarnings(invocation.warnings);
    outcome.json["warnings"] = toJson(invocation.warnings);
    printLine(arguments.has("json") || outcome.lines.isEmpty() ? dumpJson(outcome.json) : outcome.lines.join('\n'));
    if (std::ferror(stdout) != 0)
        throw Error(Tr::tr("cannot print the result (%1)").arg(qt_error_string()));
    return outcome.status;
}

QString whyNoCommand(const QStringList& words)
{
    QStringList nextWords;
    for (const CliCommand& command : allCommands())
        if (command.name.startsWith(words[0] + ' '))
            nextWords << command.name.section(' ', 1);
    if (nextWords.isEmpty())
        return Tr::tr("\"%1\" is not a command").arg(words[0]);
    if (words.size() == 1 || words[1].startsWith('-'))
        return Tr::tr("after \"%1\" comes one of %2").arg(words[0], nextWords.join(", "));
    return Tr::tr("\"%1\" is not a command; after \"%2\" comes one of %3")
        .arg(words.mid(0, 2).join(' '), words[0], nextWords.join(", "));
}

ExitStatus dispatch(const QStringList& words)
{
    for (const CliCommand& command : allCommands())
        if (const QStringList name = command.name.split(' '); words.mid(0, name.size()) == name)
            return runCommand(command, words.mid(name.size()));
    if (words.isEmpty())
        throw UsageError(Tr::tr("a command is needed"));
    if (words[0] == "--version")
        printLine("daub-cli " + version());
    else if (words.contains("--help") || words.contains("-h") || words[0] == "help")
        printOverview();
    else
        throw UsageError(whyNoCommand(words));
    return Done;
}

/// Only a script can ask for text. Fonts need a platform, but no display and no desktop to complain of.
std::unique_ptr<QCoreApplication> makeApplication(int& argc, char** argv)
{
    if (argc < 2 || std::string_view(argv[1]) != "paint")
        return std::make_unique<QCoreApplication>(argc, argv);
#ifndef Q_OS_WIN // On Windows only the desktop's platform has fonts, and Qt 6.4's crashes without its settings.
    qputenv("QT_QPA_PLATFORM", "offscreen");
    QGuiApplication::setDesktopSettingsAware(false);
#endif
    const QuietLibraries quiet;
    return std::make_unique<QGuiApplication>(argc, argv);
}

ExitStatus run(const QStringList& words)
{
    const auto fail = [&](const Error& error, ExitStatus status) {
        printProblem(status == WrongUsage ? Tr::tr("%1 (see --help)").arg(error.message()) : error.message());
        if (words.contains("--json"))
            printLine(
                dumpJson({{"error", {{"file", error.file().toStdString()}, {"cause", error.cause().toStdString()}}}}));
        return status;
    };
    try {
        return dispatch(words);
    } catch (const UsageError& error) {
        return fail(error, WrongUsage);
    } catch (const Error& error) {
        return fail(error, Failed);
    } catch (const Cancelled&) {
        return fail(Error(Tr::tr("interrupted")), Failed);
    } catch (const std::exception& exception) {
        return fail(Error(describe(exception)), Failed);
    }
}

} // namespace

} // namespace daub

int main(int argc, char** argv)
{
    daub::surviveFileSizeLimit();
#ifdef Q_OS_WIN
    // The console belongs to the shell, and keeps its code page after this program ends.
    const QScopeGuard restoreConsole([earlier = GetConsoleOutputCP()] { SetConsoleOutputCP(earlier); });
    SetConsoleOutputCP(CP_UTF8);
#endif
    const std::unique_ptr<QCoreApplication> application = daub::makeApplication(argc, argv);
    QCoreApplication::setApplicationName("daub-cli");
    return daub::run(QCoreApplication::arguments().mid(1));
}
