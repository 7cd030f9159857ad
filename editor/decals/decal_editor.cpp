#include "editor/decals/decal_editing.h"

#include "core/paint/decal_edits.h"

namespace daub {

namespace {

void takeAway(Workspace& workspace, const QString& text, PaintEdit (*edit)(const Level&, const Paint&, std::size_t))
{
    if (!editableDecal(workspace))
        return;
    workspace.document().edit(text, edit(workspace.document().level(), workspace.paint(), *workspace.selectedDecal()));
    workspace.selectDecal({});
}

} // namespace

const Decal* editableDecal(const Workspace& workspace)
{
    const std::optional<std::size_t> index = workspace.selectedDecal();
    const Decal* decal = index ? &workspace.paint().decals[*index] : nullptr;
    return decal && !isLocked(workspace.document().level(), *decal, workspace.scope()) ? decal : nullptr;
}

void changeSelectedDecal(Workspace& workspace, const QString& text, const std::function<Decal(Decal)>& change,
                         Step step)
{
    const Decal* before = editableDecal(workspace);
    if (!before)
        return;
    const Level& level = workspace.document().level();
    const Decal changed = confinedTo(level, change(*before), workspace.scope(), before);
    MipCache mips;
    workspace.document().edit(text, changeDecal(level, workspace.paint(), *workspace.selectedDecal(), changed, mips),
                              step);
}

void raiseSelectedDecal(Workspace& workspace, int places)
{
    if (!editableDecal(workspace))
        return;
    const std::size_t index = *workspace.selectedDecal();
    const auto position = std::size_t(std::clamp(int(index) + places, 0, int(workspace.paint().decals.size()) - 1));
    workspace.document().edit(Tr::tr("Reorder Decal"),
                              reorderDecal(workspace.document().level(), workspace.paint(), index, position));
    workspace.selectDecal(position);
}

void duplicateSelectedDecal(Workspace& workspace)
{
    if (const Decal* original = editableDecal(workspace)) {
        Decal copy = *original;
        copy.position += (copy.axes.right - copy.axes.up) * copy.sizeMetres.x * 0.15;
        addDecal(workspace, Tr::tr("Duplicate Decal"), copy);
    }
}

void mergeSelectedDecal(Workspace& workspace)
{
    takeAway(workspace, Tr::tr("Merge Decal"), mergeDecal);
}

void deleteSelectedDecal(Workspace& workspace)
{
    takeAway(workspace, Tr::tr("Remove Decal"), removeDecal);
}

QString throughWallsToolTip()
{
    return Tr::tr("Marks all that faces it, also in the next room. Otherwise it stops where a brush would.");
}

void addDecal(Workspace& workspace, const QString& text, const Decal& decal)
{
    const Level& level = workspace.document().level();
    workspace.document().edit(text, stampDecal(level, workspace.paint(), confinedTo(level, decal, workspace.scope())));
    workspace.selectDecal(workspace.paint().decals.size() - 1);
}

} // namespace daub
