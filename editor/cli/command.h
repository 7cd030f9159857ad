#pragma once

#include "core/base/json.h"
#include "core/base/write_lock.h"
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
    /// The same, where it must hold a level.
    Project openLevel(double share);
    /// The first operand as a voxel file, or as a project whose voxels are brought up to date.
    Project openVoxels(double share);
    /// The value of --output, which must end in `suffix`.
    QString output(const QString& suffix) const;
    /// The output of a command that may read it too. Other programs wait for it until the command is over, so this
    /// must be called before any input is opened.
    QString lockOutput(const QString& suffix);
    /// Locks an output that is a voxel file or their mesh.
    QString lockVoxelOutput();
    /// Throws if writing the output would replace one of `inputs`.
    void protect(const QStringList& inputs) const;
    /// Throws if it would replace a source of `project`, which the first operand gave. A voxel file that is that
    /// operand itself may be rewritten.
    void protectSources(const Project& project) const;
};

/// What a command has to say, for programs and for people.
struct Outcome {
    Json json = Json::object();
    QStringList lines; ///< With none, the JSON is printed even without --json.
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
/// Such as "12 × 4.5 × 10 m".
QString describeSize(const Box3& box);

std::vector<CliCommand> projectCommands();
CliCommand exportCommand();
std::vector<CliCommand> voxelCommands();
std::vector<CliCommand> auditCommands();

} // namespace daub
