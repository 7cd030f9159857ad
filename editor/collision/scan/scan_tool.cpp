#include "editor/collision/scan/scan_tool.h"

#include "core/collision/scan/levelling.h"
#include "editor/collision/common/box_handles.h"
#include "editor/collision/scan/scan_options.h"
#include "editor/workspace/handles.h"
#include "widgets/render/frame/scan_placement.h"
#include "widgets/viewport/viewport.h"

namespace daub {

namespace {

const QColor scanToolColor(0xE8A450);

Markers cropMarkers(const Box3& box)
{
    Markers markers;
    markers.addBox(box, glm::dmat4(1), scanToolColor);
    for (const Handle<int>& handle : sideHandles(box))
        markers.signs.push_back({handle.position, Markers::Shape::Square, scanToolColor});
    return markers;
}

class CropDrag : public Drag {
public:
    CropDrag(ScanBuilder& builder, const Box3& box, int side) : m_builder(builder), m_box(box), m_side(side) {}

    void moveTo(const Pointer& pointer) override
    {
        const int axis = m_side % 3;
        if (const std::optional<glm::dvec3> place =
                slidTowards(pointer.ray(), middleOfSide(m_box, m_side), stepAlong(axis, 1)))
            moveSide(m_box, m_side, (*place)[axis]);
    }

    void finish() override
    {
        m_builder.change(Tr::tr("Crop the Scan"), [this](ScanRecipe& recipe) { recipe.box = m_box; });
    }

    Markers markers() const override { return cropMarkers(m_box); }

private:
    ScanBuilder& m_builder;
    Box3 m_box;
    int m_side;
};

class ScanTool : public CollisionTool {
public:
    ScanTool(CollisionState& state, ScanBuilder& builder, Viewport& viewport)
        : CollisionTool(state), m_builder(builder), m_viewport(viewport)
    {
        document().onChange(ProjectPart::Scan, &m_clicks, [this] { forgetClicks(); });
    }

    ToolInfo info() const override
    {
        return {"placeScan", Tr::tr("Scan"), Qt::Key_N,
                Tr::tr("Click points of the scan to level or scale it · Esc starts again")};
    }

    QWidget* createOptions() override { return makeScanOptions(state(), m_builder, m_clicks); }
    void activate() override { state().showsScan.set(true); }
    void deactivate() override { forgetClicks(); }
    void cancel() override { forgetClicks(); }

    Markers markers() const override
    {
        const std::optional<Box3> box = cropBox();
        Markers markers = box ? cropMarkers(*box) : Markers();
        for (const glm::dvec3& point : clicksInWorld())
            markers.signs.push_back({point, Markers::Shape::Dot, scanToolColor});
        return markers;
    }

    Feedback hover(const Pointer& pointer) const override
    {
        if (!*workspace().scan)
            return Feedback::refusal(Tr::tr("Open a scan to place it"));
        if (sideAt(pointer))
            return {.grabs = true};
        const std::optional<glm::dvec3> point = pointAt(pointer);
        if (!point)
            return {};
        Feedback feedback{.markers = {.signs = {{*point, Markers::Shape::Ring, scanToolColor}}}};
        for (const glm::dvec3& earlier : clicksInWorld())
            feedback.markers.lines.push_back({earlier, *point, scanToolColor});
        if (isForFloor())
            feedback.note = Tr::tr("Point %1 of 3 on the floor").arg(m_clicks->points.size() + 1);
        else if (m_clicks->points.empty())
            feedback.note = Tr::tr("One end of something that is %L1 m long").arg(m_clicks->lengthMetres);
        else
            feedback.note = Tr::tr("%L1 m becomes %L2 m")
                                .arg(glm::distance(clicksInWorld().front(), *point), 0, 'f', 2)
                                .arg(m_clicks->lengthMetres);
        return feedback;
    }

    std::unique_ptr<Drag> press(const Pointer& pointer) override
    {
        const std::optional<Box3> box = cropBox();
        if (const std::optional<int> side = sideAt(pointer); side && box)
            return std::make_unique<CropDrag>(m_builder, *box, *side);
        if (const std::optional<glm::dvec3> point = pointAt(pointer))
            addClick(*point, pointer.ray().origin);
        return nullptr;
    }

private:
    bool isForFloor() const { return m_clicks->purpose == ScanClicks::Purpose::Floor; }
    void forgetClicks()
    {
        m_clicks.change([](ScanClicks& clicks) { clicks.points.clear(); });
    }

    std::optional<Box3> cropBox() const { return m_builder.recipe().value_or(ScanRecipe()).box; }

    std::vector<glm::dvec3> clicksInWorld() const
    {
        std::vector<glm::dvec3> points = m_clicks->points;
        for (glm::dvec3& point : points)
            point = transformPoint(state().collision().worldFromScan(), point);
        return points;
    }

    std::optional<int> sideAt(const Pointer& pointer) const
    {
        const std::optional<Box3> box = cropBox();
        return box ? handleUnder(pointer, sideHandles(*box)) : std::nullopt;
    }

    std::optional<glm::dvec3> pointAt(const Pointer& pointer) const
    {
        const ScanPtr& scan = *workspace().scan;
        const std::optional<double> distance =
            scan && m_clicks->purpose != ScanClicks::Purpose::Nothing
                ? pickScan(*scan, state().collision(), state().voxels->cutHeight, pointer.ray())
                : std::nullopt;
        return distance ? std::optional(pointer.ray().at(*distance)) : std::nullopt;
    }

    void addClick(glm::dvec3 point, glm::dvec3 eye)
    {
        const glm::dmat4 scanFromWorld = glm::inverse(state().collision().worldFromScan());
        point = transformPoint(scanFromWorld, point);
        eye = transformPoint(scanFromWorld, eye);
        // A pick stops a little short of a floor that is seen at a slant.
        if (isForFloor())
            point = (*workspace().scan)->middleAround(point, glm::distance(point, eye) / 30);
        m_clicks.change([&](ScanClicks& clicks) { clicks.points.push_back(point); });
        const std::vector<glm::dvec3> points = m_clicks->points;
        if (points.size() < (isForFloor() ? 3 : 2))
            return;
        forgetClicks();
        const VoxelPlacement now = m_builder.scanPlacement();
        const auto placed = [&](glm::dvec3 each) { return transformPoint(now.worldFromFile(), each); };
        placeScan(state(), m_builder, isForFloor() ? Tr::tr("Level the Scan") : Tr::tr("Scale the Scan"), [&] {
            return isForFloor()
                       ? levelledThrough(now, {placed(points[0]), placed(points[1]), placed(points[2])}, placed(eye))
                       : scaledBy(now, m_clicks->lengthMetres / glm::distance(placed(points[0]), placed(points[1])));
        });
        m_clicks.change([](ScanClicks& clicks) { clicks.purpose = ScanClicks::Purpose::Nothing; });
        if (const VoxelPlacement later = m_builder.scanPlacement(); later.scale != now.scale)
            m_viewport.frame(transformBox(later.worldFromFile(), (*workspace().scan)->bounds));
    }

    ScanBuilder& m_builder;
    Viewport& m_viewport;
    Observed<ScanClicks> m_clicks;
};

} // namespace

std::unique_ptr<Tool> makeScanTool(CollisionState& state, ScanBuilder& builder, Viewport& viewport)
{
    return std::make_unique<ScanTool>(state, builder, viewport);
}

} // namespace daub
