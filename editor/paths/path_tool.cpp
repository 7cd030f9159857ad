#include "editor/paths/path_tool.h"

#include "core/paint/rules/paths/path_edits.h"
#include "editor/paths/paths_panel.h"
#include "editor/workspace/handles.h"
#include "editor/workspace/paint_target.h"

namespace daub {

namespace {

/// A place on a path that can be clicked.
struct PathSpot {
    std::size_t path = 0;
    std::size_t point = 0;
    bool isBetween = false; ///< The spot is on the curve after `point`.
};

/// Moves the selected point over the level. The first edit may add that point, or its whole path.
class PointDrag : public Drag {
public:
    PointDrag(PathEditor& editor, const QString& text, PaintEdit first, const PathSpot& spot, const Pointer& pressed,
              bool closesOnClick = false)
        : m_editor(editor), m_transaction(editor.workspace.document, text), m_pressed(pressed.pixel),
          m_closesOnClick(closesOnClick)
    {
        m_transaction.apply(std::move(first));
        editor.select(spot.path, spot.point);
    }

    void moveTo(const Pointer& pointer) override
    {
        // A click that only selects must not nudge the point.
        constexpr double slackPixels = 3;
        m_hasMoved = m_hasMoved || glm::distance(pointer.pixel, m_pressed) > slackPixels;
        const std::optional<SurfacePoint> target =
            m_hasMoved ? m_editor.workspace.scope.pick(pointer.ray()) : std::nullopt;
        if (!target)
            return;
        Path path = m_editor.shown();
        PathPoint& point = path.points[m_editor.pointIndex()];
        point = {target->position, target->normal, point.widthMetres};
        apply(path);
    }

    void finish() override
    {
        if (m_closesOnClick && !m_hasMoved) {
            Path path = m_editor.shown();
            path.isClosed = true;
            apply(path);
        }
        m_transaction.commit();
    }

private:
    void apply(const Path& path) { m_transaction.apply(changePath(m_editor.workspace.paint(), path)); }

    PathEditor& m_editor;
    Transaction m_transaction;
    glm::dvec2 m_pressed;
    bool m_closesOnClick;
    bool m_hasMoved = false;
};

class PathTool : public Tool {
public:
    explicit PathTool(PathEditor& editor) : Tool(editor.workspace), m_editor(editor) {}

    ToolInfo info() const override
    {
        return {"path", Tr::tr("Path"), Qt::Key_T,
                Tr::tr("Click to add a point · Drag to move one · Ctrl+click removes · Enter ends")};
    }

    QWidget* createOptions() override { return new PathsPanel(m_editor); }

    void cancel() override
    {
        if (m_editor.selected())
            workspace().notices.tell(Tr::tr("The settings are now for the next path. Click a path to change it."));
        m_editor.select({});
    }

    bool takeKey(QKeyCombination key) override
    {
        if (key.key() == Qt::Key_Return || key.key() == Qt::Key_Enter)
            cancel();
        else if (key.key() == Qt::Key_Delete || key.key() == Qt::Key_Backspace)
            m_editor.removePoint();
        else
            return false;
        return true;
    }

    Markers markers() const override
    {
        Markers markers;
        for (const Path& path : document().paint().paths) {
            const bool isSelected = &path == m_editor.selected();
            const QColor color = isSelected ? QColor(0xF2B669) : QColor(255, 255, 255, 170);
            const std::vector<CurvePoint>& curve = m_editor.curveOf(path);
            constexpr std::size_t mostLines = 300;
            // A line would hide a narrow ribbon.
            for (std::size_t index = 0, stride = curve.size() / mostLines + 1; !path.ribbon && index + 1 < curve.size();
                 index += stride)
                markers.lines.push_back(
                    {curve[index].position, curve[std::min(index + stride, curve.size() - 1)].position, color});
            for (std::size_t index = 0; index < path.points.size(); ++index)
                markers.signs.push_back({path.points[index].position,
                                         !isSelected                      ? Markers::Shape::Dot
                                         : index == m_editor.pointIndex() ? Markers::Shape::Square
                                                                          : Markers::Shape::Ring,
                                         color});
        }
        return markers;
    }

    Feedback hover(const Pointer& pointer) const override
    {
        if (const std::optional<PathSpot> spot = spotUnder(pointer)) {
            if (spot->path != m_editor.selectedIndex())
                return {.note = Tr::tr("Select \"%1\". With Shift, start a new path here.")
                                    .arg(document().paint().paths[spot->path].name),
                        .grabs = true};
            return {.note = spot->isBetween                      ? Tr::tr("Add a point here")
                            : pointer.holds(Qt::ControlModifier) ? Tr::tr("Remove this point")
                            : closes(*spot)                      ? Tr::tr("Click to close the path")
                                                                 : QString(),
                    .grabs = true};
        }
        const PaintTarget target = paintTargetAt(workspace(), pointer.ray());
        if (!target.point || !m_editor.refusal().isEmpty())
            return Feedback::refusal(target.point ? m_editor.refusal() : target.refusal);
        return {BrushRing{*target.point, {m_editor.shown().points[m_editor.pointIndex()].widthMetres / 2}}};
    }

    std::unique_ptr<Drag> press(const Pointer& pointer) override
    {
        const std::optional<PathSpot> spot = spotUnder(pointer);
        const bool wasSelected = spot && spot->path == m_editor.selectedIndex();
        const bool isClosing = wasSelected && closes(*spot);
        if (spot)
            m_editor.select(spot->path, wasSelected || !spot->isBetween ? spot->point : SIZE_MAX);
        if (!m_editor.refusal().isEmpty() || (spot && spot->isBetween && !wasSelected))
            return nullptr;
        if (!spot || spot->isBetween)
            return addPoint(pointer, spot.has_value());
        if (!pointer.holds(Qt::ControlModifier))
            return std::make_unique<PointDrag>(m_editor, isClosing ? Tr::tr("Change Path") : Tr::tr("Move Point"),
                                               PaintEdit(), *spot, pointer, isClosing);
        m_editor.removePoint();
        return nullptr;
    }

    void resize(double factor) override { m_editor.widen(factor); }

private:
    std::unique_ptr<Drag> addPoint(const Pointer& pointer, bool isBetween)
    {
        const std::optional<SurfacePoint> target = paintTargetAt(workspace(), pointer.ray()).point;
        if (!target)
            return nullptr;
        const Paint& paint = document().paint();
        Path path = m_editor.shown();
        const std::size_t own = m_editor.pointIndex();
        PathPoint point{target->position, target->normal, path.points[own].widthMetres};
        if (!m_editor.selected()) {
            path.points = {point};
            return std::make_unique<PointDrag>(m_editor, Tr::tr("Start Path"), addPath(paint, path),
                                               PathSpot{paint.paths.size()}, pointer);
        }
        // With its first point selected, a path grows at that end.
        const std::size_t count = path.points.size();
        const std::size_t place = isBetween ? own + 1 : own == 0 && count > 1 ? 0 : count;
        if (place > 0)
            point.widthMetres =
                (path.points[place - 1].widthMetres + path.points[isBetween ? place % count : place - 1].widthMetres) /
                2;
        path.points.insert(path.points.begin() + std::ptrdiff_t(place), point);
        return std::make_unique<PointDrag>(m_editor, Tr::tr("Add Point"), changePath(paint, path),
                                           PathSpot{*m_editor.selectedIndex(), place}, pointer);
    }

    /// Whether `spot` is the selected path's first point, while the path is being laid at its other end.
    bool closes(const PathSpot& spot) const
    {
        const Path path = m_editor.shown();
        return !spot.isBetween && spot.point == 0 && !path.isClosed && path.points.size() > 2 &&
               m_editor.pointIndex() + 1 == path.points.size();
    }

    /// While one path is selected the others are passed over, so that it can cross them.
    std::optional<PathSpot> spotUnder(const Pointer& pointer) const
    {
        const std::vector<Path>& paths = document().paint().paths;
        std::vector<Handle<PathSpot>> curves;
        std::vector<Handle<PathSpot>> points;
        for (std::size_t index = 0; index < paths.size(); ++index) {
            if (m_editor.selected() ? index != m_editor.selectedIndex() : pointer.holds(Qt::ShiftModifier))
                continue;
            for (const CurvePoint& place : m_editor.curveOf(paths[index]))
                curves.push_back({place.position, {index, place.leg, true}});
            for (std::size_t point = 0; point < paths[index].points.size(); ++point)
                points.push_back({paths[index].points[point].position, {index, point}});
        }
        const std::optional<PathSpot> point = handleUnder(pointer, points);
        return point ? point : handleUnder(pointer, curves);
    }

    PathEditor& m_editor;
};

} // namespace

std::unique_ptr<Tool> makePathTool(PathEditor& editor)
{
    return std::make_unique<PathTool>(editor);
}

} // namespace daub
