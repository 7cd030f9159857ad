#pragma once

#include "core/base/error.h"
#include "core/level/import/level_file.h"

#include <QCommandLineParser>

#include <span>

namespace daub {

enum ExitStatus { Done = 0, Failed = 1, WrongUsage = 2, ProblemsFound = 3 };

/// A mistake in the command line.
class UsageError : public Error {
public:
    using Error::Error;
};

/// A parsed command line, with typed access to its options. Whatever is wrong with it is a UsageError.
class Arguments {
public:
    /// `words` leaves out the program's name. --help is always known.
    Arguments(const QStringList& words, const QList<QCommandLineOption>& options);

    QStringList positionals() const { return m_parser.positionalArguments(); }
    bool has(const QString& option) const { return m_parser.isSet(option); }
    /// The option's value, or else its default. It must have one or the other.
    QString text(const QString& option) const;
    /// Each value of an option that may be repeated.
    QStringList texts(const QString& option) const { return m_parser.values(option); }
    double number(const QString& option, double min, double max) const;
    /// The index of the option's value in `names`.
    std::size_t choice(const QString& option, std::span<const char* const> names) const;
    /// The index in `names` of each value of an option that may be repeated.
    std::vector<std::size_t> choices(const QString& option, std::span<const char* const> names) const;
    /// Parses the option's value as "X,Y,Z".
    glm::dvec3 point(const QString& option) const;
    /// Parses the option's value as two opposite corners, "X,Y,Z,X,Y,Z".
    Box3 box(const QString& option) const;
    /// Parses each value of an option that may be repeated as "X,Y,Z".
    std::vector<glm::dvec3> points(const QString& option) const;

    /// The options as a table for --help.
    QString optionsHelp() const;

private:
    QCommandLineParser m_parser;
};

/// The options that say how to import a level.
QList<QCommandLineOption> importOptions();
ImportOptions importOptionsFrom(const Arguments& arguments);

void printLine(const QString& text);
/// Writes to the standard error, after the program's name.
void printProblem(const QString& text);
void printWarnings(const Warnings& warnings);

/// The daub-cli that belongs to the running program.
QString cliPath();

} // namespace daub
