#pragma once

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

    QString operand(int index) const { return arguments.positionals().at(index); }
    /// Opens the first operand, a project or a level, for the first `share` of the progress.
    Project openInput(double share);
    /// The same, where it must hold a level.
    Project openLevel(double share);
    /// The first operand as a voxel file, or as a project that holds voxels.
    Project openVoxels(double share);
    /// The value of --output, which must end in `suffix`.
    QString output(const QString& suffix) const;
    /// The same for voxels, or their mesh.
    QString voxelOutput() const;
    /// Throws if the first operand is a project, and that output is the file of its `collision`.
    void protectSource(const Collision& collision) const;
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
