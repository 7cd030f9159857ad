#pragma once

#include "core/document/project.h"

#include <QFlags>

namespace daub {

/// A part of a project that can change.
enum class ProjectPart {
    Project = 1 << 0, ///< Another project has been opened.
    Level = 1 << 1,   ///< The level was replaced or removed, and all canvases are new.
    Settings = 1 << 2,
    Layers = 1 << 3,
    LayerLabels = 1 << 4, ///< Names and locks, for which nothing needs to be drawn again.
    Decals = 1 << 5,
    Paths = 1 << 6,
    Canvases = 1 << 7,
    Voxels = 1 << 8, ///< The voxels, their edits, their file or their place.
    Probes = 1 << 9,
    AuditSetup = 1 << 10,
    AuditLabels = 1 << 11, ///< The names of probes and goals, for which the audit need not run again.
    AcceptedFindings = 1 << 12,
    Scan = 1 << 13,
    Orphans = 1 << 14,
    CopyRoles = 1 << 15,
};
using ProjectParts = QFlags<ProjectPart>;

/// What one edit, undo or opening has changed. It names every part that may differ: opening a project names them all,
/// and replacing the level names all that depend on it. So an observer of one part never misses a larger change.
struct Change {
    ProjectParts parts;
    /// The faces whose paint differs. Empty if the level was replaced.
    std::vector<std::pair<FaceId, CanvasChange>> canvases;
    /// The view that was saved with a newly opened project, if its file has one.
    std::optional<Outlook> outlook;
    /// The new version of a texture, if reloading it caused the change.
    TexturePtr reloadedTexture;

    bool touches(ProjectParts wanted) const { return parts.testAnyFlags(wanted); }

    static Change ofOpening(std::optional<Outlook> outlook)
    {
        return {.parts = ~ProjectParts(), .outlook = std::move(outlook)};
    }
    /// The change that led to `project`, from the edit that would undo it.
    static Change undoneBy(const ProjectEdit& inverse, const Project& project);
};

/// The canvas of `face`, or a blank one.
const Canvas& canvasOrBlank(const Paint& paint, FaceId face);

} // namespace daub

Q_DECLARE_OPERATORS_FOR_FLAGS(daub::ProjectParts)
