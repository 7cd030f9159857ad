#include "editor/paths/path_editor.h"

#include "core/paint/rules/paths/path_edits.h"
#include "editor/workspace/paint_target.h"

namespace daub {

namespace {

QString usualNameOf(const TexturePtr& ribbon)
{
    return ribbon ? ribbon->name : Tr::tr("Path");
}

/// The default width: narrow for a long, thin ribbon such as a painted line, and otherwise as wide as a road.
double usualWidthOf(const TexturePtr& ribbon)
{
    return !ribbon || ribbon->size().x < 4 * ribbon->size().y ? 2 : 0.2;
}

Path firstPath()
{
    return {.points = {{.widthMetres = usualWidthOf(nullptr)}}, .hardness = 0.6, .brokenEdge = 0.3};
}

} // namespace

PathEditor::PathEditor(Workspace& shared) : workspace(shared), m_next(firstPath())
{
    const Document& document = workspace.document;
    document.onChange(ProjectPart::Level, this, [this] {
        m_curves.clear();
        m_next = firstPath();
        select({});
    });
    document.onChange(ProjectPart::Paths, this, [this] { Q_EMIT changed(); });
    // Whoever picks another layer means to paint with it.
    connect(&workspace.activeLayer, &Observable::changed, this, [this, known = workspace.activeLayer.id()]() mutable {
        if (std::exchange(known, workspace.activeLayer.id()) != workspace.activeLayer.id() && m_next.ribbon)
            m_next = firstPath();
        Q_EMIT changed();
    });
}

const Path* PathEditor::selected() const
{
    const std::optional<std::size_t> index = m_selection.index();
    return index && !workspace.paint().paths[*index].points.empty() ? &workspace.paint().paths[*index] : nullptr;
}

void PathEditor::select(std::optional<std::size_t> path, std::size_t point)
{
    m_selection.choose(path);
    m_point = point;
    Q_EMIT changed();
}

Path PathEditor::shown() const
{
    if (selected())
        return *selected();
    Path next = m_next;
    next.layer = workspace.activeLayer.id();
    next.name = usualNameOf(next.ribbon);
    return next;
}

QString PathEditor::refusal() const
{
    const Path path = shown();
    if (path.ribbon)
        return {};
    if (!selected())
        return layerRefusal(workspace);
    const Layer* layer = workspace.paint().findLayer(path.layer);
    return layer && layer->isLocked ? Tr::tr("This path's layer is locked") : QString();
}

void PathEditor::change(const QString& text, const std::function<void(Path&)>& edit, Step step)
{
    Path path = shown();
    edit(path);
    if (!selected()) {
        m_next = path;
        workspace.activeLayer.choose(path.layer);
    } else if (!refusal().isEmpty()) {
        workspace.notices.tell(refusal());
    } else if (!path.isWithinLimits()) {
        workspace.notices.tell(Tr::tr("The path would have %1.").arg(pathLimits()));
    } else {
        workspace.document.edit(text, changePath(workspace.paint(), path), step);
    }
    Q_EMIT changed();
}

void PathEditor::carry(const TexturePtr& ribbon, LayerId layer)
{
    if (!ribbon && !workspace.paint().findLayer(layer))
        return;
    change(Tr::tr("Change Path"), [&](Path& path) {
        const TexturePtr before = std::exchange(path.ribbon, ribbon);
        path.layer = layer;
        if (before != ribbon && path.name.startsWith(usualNameOf(before)))
            path.name = unusedName(workspace.paint().paths, usualNameOf(ribbon));
        if (std::ranges::count(path.points, usualWidthOf(before), &PathPoint::widthMetres) == std::ssize(path.points))
            for (PathPoint& point : path.points)
                point.widthMetres = usualWidthOf(ribbon);
    });
}

void PathEditor::widen(double factor, Step step)
{
    change(
        Tr::tr("Path Width"),
        [factor](Path& path) {
            const auto [narrowest, widest] = std::ranges::minmax(path.points, {}, &PathPoint::widthMetres);
            const double allowed = std::min(std::max(factor, Path::minWidthMetres / narrowest.widthMetres),
                                            Path::maxWidthMetres / widest.widthMetres);
            for (PathPoint& point : path.points)
                point.widthMetres = std::clamp(point.widthMetres * allowed, Path::minWidthMetres, Path::maxWidthMetres);
        },
        step);
}

void PathEditor::removePoint()
{
    if (selected() && selected()->points.size() > 1)
        change(Tr::tr("Remove Point"),
               [index = pointIndex()](Path& path) { path.points.erase(path.points.begin() + std::ptrdiff_t(index)); });
    else
        remove();
}

void PathEditor::remove()
{
    if (selected() && refusal().isEmpty())
        workspace.document.edit(Tr::tr("Remove Path"), removePath(workspace.paint(), selected()->id));
}

const std::vector<CurvePoint>& PathEditor::curveOf(const Path& path) const
{
    auto& [known, curve] = m_curves[path.id];
    if (const Level& level = workspace.document.level(); std::exchange(known, path) != path)
        curve = drapedCurve(level, path, level.startingVisibility());
    return curve;
}

} // namespace daub
