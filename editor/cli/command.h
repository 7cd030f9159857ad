#pragma once

#include "core/base/io/write_lock.h"
#include "core/base/json.h"
#include "core/document/project.h"
#include "editor/cli/arguments.h"

#include <nlohmann/json.hpp>

namespace daub {

/// One run of a command.
struct Invocation {
    const Arguments& arguments;
    Progress progress;
    Warnings warnings;
    std::optional<WriteLock> outputLock;

    QString operand(int index) const { return arguments.positionals().at(index); }
    /// Opens the first operand, a project or a level, for the first `share` of the progress.
    Project openInput(double share);
    /// Like openInput, but throws unless the file holds a level.
    Project openLevel(double share);
    /// The first operand as a voxel file, or as a project whose voxels are brought up to date.
    Project openVoxels(double share);
    /// The value of --output, which must end in `suffix`.
    QString output(const QString& suffix) const;
    /// Locks and returns the output of a command that may also read it. Other programs wait for the file until the
    /// command is over. Call this before any input is opened.
    QString lockOutput(const QString& suffix);
    /// Like lockOutput, for an output that is a voxel file or a .glb mesh of voxels.
    QString lockVoxelOutput();
    /// Throws if writing the output would replace one of `inputs`.
    void protect(const QStringList& inputs) const;
    /// Throws if the output would replace a source file of `project`, which was opened from the first operand. A voxel
    /// file that is itself the first operand may be rewritten.
    void protectSources(const Project& project) const;
};

/// What a command has to say, for programs and for people.
struct Outcome {
    Json json = Json::object();
    QStringList lines; ///< The text output. If it is empty, the JSON is printed even without --json.
    ExitStatus status = Done;
};

struct CliCommand {
    QString name; ///< One word or more.
    QStringList operands;
    QString summary;
    QList<QCommandLineOption> options;
    Outcome (*run)(Invocation&);
};

QCommandLineOption outputOption(const QString& example);

Json toJson(const Warnings& warnings);
Json toJson(const Box3& box);
/// The size of `box` as text, such as "12 × 4.5 × 10 m".
QString describeSize(const Box3& box);

std::vector<CliCommand> projectCommands();
CliCommand exportCommand();
std::vector<CliCommand> voxelCommands();
std::vector<CliCommand> auditCommands();

} // namespace daub
