#include "editor/decals/decal_editor.h"

#include "core/paint/decal/decal_edits.h"
#include "core/sample/builtin_decals.h"
#include "widgets/controls/jobs.h"

namespace daub {

DecalEditor::DecalEditor(Workspace& shared) : workspace(shared), settings({.image = builtin(BuiltinDecal::Sun)})
{
    workspace.document.onChange(ProjectPart::Project, &selection, [this] { selection.choose({}); });
}

const Decal* DecalEditor::editable() const
{
    const std::optional<std::size_t> index = selection.index();
    const Decal* decal = index ? &workspace.paint().decals[*index] : nullptr;
    return decal && !isLocked(workspace.document.level(), *decal, *workspace.scope) ? decal : nullptr;
}

void DecalEditor::change(const QString& text, const std::function<Decal(Decal)>& edit, Step step)
{
    const Decal* before = editable();
    if (!before)
        return;
    const Level& level = workspace.document.level();
    const Decal changed = confinedTo(level, workspace.paint(), edit(*before), *workspace.scope, before);
    MipCache mips;
    workspace.document.edit(text, changeDecal(level, workspace.paint(), *selection.index(), changed, mips), step);
}

void DecalEditor::raise(int places)
{
    if (!editable())
        return;
    const std::size_t index = *selection.index();
    const auto position = std::size_t(std::clamp(int(index) + places, 0, int(workspace.paint().decals.size()) - 1));
    workspace.document.edit(Tr::tr("Reorder Decal"),
                            reorderDecal(workspace.document.level(), workspace.paint(), index, position));
}

void DecalEditor::duplicate()
{
    if (const Decal* original = editable()) {
        Decal copy = *original;
        copy.position += (copy.axes.right - copy.axes.up) * copy.sizeMetres.x * 0.15;
        add(Tr::tr("Duplicate Decal"), copy);
    }
}

void DecalEditor::merge(QWidget& window)
{
    if (!editable())
        return;
    PaintEdit edit;
    const auto work = [&, project = workspace.document.project(),
                       index = *selection.index()](const Progress& progress) {
        edit = mergeDecal(*project.level, project.paint, index);
        progress.throwIfCancelled();
    };
    if (runJob(&window, Tr::tr("Merging the decal…"), Tr::tr("The decal could not be merged."), work))
        takeAway(Tr::tr("Merge Decal"), std::move(edit));
}

void DecalEditor::remove()
{
    if (editable())
        takeAway(Tr::tr("Remove Decal"),
                 removeDecal(workspace.document.level(), workspace.paint(), *selection.index()));
}

Decal DecalEditor::nextAt(const SurfacePoint& point) const
{
    return placeDecal(workspace.document.level(), point, settings->image, settings->options);
}

void DecalEditor::stampAt(const SurfacePoint& point)
{
    add(Tr::tr("Stamp Decal"), nextAt(point));
}

void DecalEditor::add(const QString& text, const Decal& decal)
{
    const Level& level = workspace.document.level();
    if (workspace.document.edit(
            text, stampDecal(level, workspace.paint(), confinedTo(level, workspace.paint(), decal, *workspace.scope))))
        selection.choose(workspace.paint().decals.size() - 1);
}

void DecalEditor::takeAway(const QString& text, PaintEdit edit)
{
    if (workspace.document.edit(text, std::move(edit)))
        selection.choose({});
}

QString asMeshToolTip()
{
    return Tr::tr(
        "Keeps the image's full sharpness, whatever the density, and lies 4 mm above the surface. It suits signs.");
}

QString throughWallsToolTip()
{
    return Tr::tr("Marks all that faces it, also in the next room. Otherwise it stops where a brush would.");
}

} // namespace daub
