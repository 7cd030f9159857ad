#include "core/paint/decal/decal_edits.h"
#include "core/paint/decal/decal_projection.h"
#include "editor/decals/decal_editor.h"
#include "editor/workspace/handles.h"
#include "editor/workspace/paint_target.h"
#include "widgets/controls/form.h"

namespace daub {

namespace {

enum class Grip { Body, Corner, Knob };

/// A point of the decal's plane, from -1 to 1 across its image.
glm::dvec3 pointOn(const Decal& decal, glm::dvec2 place)
{
    const glm::dvec2 offset = place * decal.sizeMetres / 2.0;
    return decal.position + decal.axes.right * offset.x + decal.axes.up * offset.y;
}

constexpr std::array<glm::dvec2, 4> corners{{{-1, -1}, {1, -1}, {1, 1}, {-1, 1}}};

glm::dvec3 knobOf(const Decal& decal)
{
    return pointOn(decal, {0, 1}) + decal.axes.up * std::max(decal.sizeMetres.x, decal.sizeMetres.y) * 0.25;
}

/// Where `ray` meets the decal's plane, in metres along its axes from its centre.
std::optional<glm::dvec2> inPlaneOf(const Decal& decal, const Ray& ray)
{
    const double distance =
        glm::dot(decal.position - ray.origin, decal.axes.normal) / glm::dot(ray.direction, decal.axes.normal);
    if (!std::isfinite(distance) || distance <= 0)
        return {};
    const glm::dvec3 offset = ray.at(distance) - decal.position;
    return glm::dvec2(glm::dot(offset, decal.axes.right), glm::dot(offset, decal.axes.up));
}

class DecalDrag : public Drag {
public:
    DecalDrag(Workspace& workspace, std::size_t index, Grip grip, const Pointer& pointer)
        : m_workspace(workspace), m_grip(grip), m_index(index), m_before(workspace.paint().decals[m_index]),
          m_pressed(pointer), m_transaction(workspace.document, grip == Grip::Body     ? Tr::tr("Move Decal")
                                                                : grip == Grip::Corner ? Tr::tr("Resize Decal")
                                                                                       : Tr::tr("Turn Decal"))
    {
        // A shared decal is moved on the copy where it was gripped.
        const Level& level = workspace.document.level();
        const std::optional<SurfacePoint> point = workspace.scope.pick(pointer.ray());
        if (const int node = point ? level.surface(point->triangle.surface).node : -1;
            grip == Grip::Body && m_before.copyNodes.contains(node)) {
            m_before = repeatOn(level, m_before, node);
            m_before.copyNodes = workspace.paint().decals[index].copyNodes;
        }
    }

    void moveTo(const Pointer& pointer) override
    {
        // A click that only selects must not nudge the decal.
        constexpr double slackPixels = 3;
        m_hasStarted = m_hasStarted || glm::distance(pointer.pixel, m_pressed.pixel) > slackPixels;
        const Level& level = m_workspace.document.level();
        if (const std::optional<Decal> decal = m_hasStarted ? dragged(pointer) : std::nullopt)
            m_transaction.apply(
                changeDecal(level, m_workspace.paint(), m_index,
                            confinedTo(level, m_workspace.paint(), *decal, *m_workspace.scope, &m_before), m_mips));
    }

    void finish() override { m_transaction.commit(); }

private:
    std::optional<Decal> dragged(const Pointer& pointer) const
    {
        if (m_grip == Grip::Body) {
            const glm::dvec2 centre = m_pressed.view.pixelOf(m_before.position).value_or(m_pressed.pixel);
            const PaintTarget target =
                paintTargetAt(m_workspace, pointer.view.rayThrough(centre + pointer.pixel - m_pressed.pixel));
            if (!target.point)
                return {};
            return movedTo(m_workspace.document.level(), m_before, *target.point);
        }
        const std::optional<glm::dvec2> from = inPlaneOf(m_before, m_pressed.ray());
        const std::optional<glm::dvec2> to = inPlaneOf(m_before, pointer.ray());
        if (!from || !to || *from == glm::dvec2(0))
            return {};
        if (m_grip == Grip::Corner && pointer.holds(Qt::ShiftModifier))
            return stretchedTo(resizedTo(m_before, 2 * std::abs(to->x)), 2 * std::abs(to->y));
        if (m_grip == Grip::Corner)
            return resizedTo(m_before, m_before.sizeMetres.x * glm::length(*to) / glm::length(*from));
        const double degrees =
            rotationDegreesOf(m_before) + glm::degrees(std::atan2(cross2(*from, *to), glm::dot(*from, *to)));
        return turnedTo(m_before, pointer.holds(Qt::ShiftModifier) ? std::round(degrees / 15) * 15 : degrees);
    }

    Workspace& m_workspace;
    Grip m_grip;
    std::size_t m_index;
    Decal m_before;
    Pointer m_pressed;
    Transaction m_transaction;
    MipCache m_mips;
    bool m_hasStarted = false;
};

class EditDecalTool : public Tool {
public:
    explicit EditDecalTool(DecalEditor& editor) : Tool(editor.workspace), m_editor(editor) {}

    ToolInfo info() const override
    {
        return {"editDecal", Tr::tr("Edit Decal"), Qt::Key_M,
                Tr::tr("Drag a decal to move it, a corner to resize it, or its knob to turn it")};
    }

    QWidget* createOptions() override
    {
        auto* form = new Form;
        form->addText(info().name, LabelRole::Heading);
        form->addText(Tr::tr("Click a decal, or choose it in the list on the right, where its settings are."),
                      LabelRole::Note);
        form->addStretch();
        return form;
    }

    void cancel() override { m_editor.selection.choose({}); }

    Markers markers() const override
    {
        const Decal* decal = m_editor.editable();
        if (!decal)
            return {};
        const QColor color(0xF2B669);
        Markers markers{{{pointOn(*decal, {0, 1}), knobOf(*decal), color}},
                        {{knobOf(*decal), Markers::Shape::Ring, color}}};
        for (std::size_t i = 0; i < corners.size(); ++i) {
            markers.lines.push_back(
                {pointOn(*decal, corners[i]), pointOn(*decal, corners[(i + 1) % corners.size()]), color});
            markers.signs.push_back({pointOn(*decal, corners[i]), Markers::Shape::Square, color});
        }
        return markers;
    }

    Feedback hover(const Pointer& pointer) const override
    {
        if (handleAt(pointer))
            return {.grabs = true};
        const std::optional<std::size_t> index = decalUnder(pointer);
        if (!index)
            return {};
        if (isLocked(document().level(), document().paint().decals[*index], *workspace().scope))
            return Feedback::refusal(Tr::tr("This object is locked"));
        Decal outline = document().paint().decals[*index];
        outline.opacity = 0;
        return {.cursor = index == m_editor.selection.index() ? SurfaceCursor() : outline, .grabs = true};
    }

    std::unique_ptr<Drag> press(const Pointer& pointer) override
    {
        const std::optional<Grip> handle = handleAt(pointer);
        if (!handle)
            m_editor.selection.choose(decalUnder(pointer));
        return m_editor.editable() ? std::make_unique<DecalDrag>(workspace(), *m_editor.selection.index(),
                                                                 handle.value_or(Grip::Body), pointer)
                                   : nullptr;
    }

    void resize(double factor) override
    {
        m_editor.change(Tr::tr("Resize Decal"),
                        [&](const Decal& decal) { return resizedTo(decal, decal.sizeMetres.x * factor); });
    }

    void adjust(double steps) override
    {
        m_editor.change(Tr::tr("Turn Decal"),
                        [&](const Decal& decal) { return turnedTo(decal, rotationDegreesOf(decal) + 15 * steps); });
    }

private:
    std::optional<Grip> handleAt(const Pointer& pointer) const
    {
        const Decal* decal = m_editor.editable();
        if (!decal)
            return {};
        std::vector<Handle<Grip>> handles{{knobOf(*decal), Grip::Knob}};
        for (const glm::dvec2 corner : corners)
            handles.insert(handles.begin(), {pointOn(*decal, corner), Grip::Corner});
        return handleUnder(pointer, handles);
    }

    /// The selected decal is preferred, so that it can be dragged from under others.
    std::optional<std::size_t> decalUnder(const Pointer& pointer) const
    {
        const std::optional<SurfacePoint> point = workspace().scope.pick(pointer.ray());
        if (!point)
            return {};
        const Decal* selected = m_editor.editable();
        return selected && decalAt(document().level(), {*selected}, *point)
                   ? m_editor.selection.index()
                   : decalAt(document().level(), document().paint().decals, *point);
    }
    DecalEditor& m_editor;
};

} // namespace

std::unique_ptr<Tool> makeEditDecalTool(DecalEditor& editor)
{
    return std::make_unique<EditDecalTool>(editor);
}

} // namespace daub
