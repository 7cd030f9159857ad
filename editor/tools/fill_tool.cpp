#include "core/paint/fill.h"
#include "editor/tools/options_form.h"
#include "editor/tools/paint_target.h"
#include "editor/tools/tools.h"

namespace daub {

namespace {

/// Fills each face that the pointer comes over, once.
class FillDrag : public Drag {
public:
    FillDrag(Document& document, LayerId layer, const Flow& flow)
        : m_document(document), m_layer(layer), m_flow(flow),
          m_transaction(document, flow.erase ? Tr::tr("Clear Face") : Tr::tr("Fill"))
    {
    }

    void moveTo(const Pointer& pointer) override
    {
        const PaintTarget target = paintTargetAt(m_document, pointer.ray());
        if (!target.point || !m_filled.insert(target.face).second)
            return;
        const std::optional<Canvas> canvas = m_document.paint().canvasFor(m_document.level(), target.face);
        if (canvas && (m_flow.erase ? canvas->masks.contains(m_layer) : canvas->hasRoomFor(m_layer)))
            m_transaction.apply(fillCanvas(*canvas, m_layer, m_flow));
    }

    void finish() override { m_transaction.commit(); }

private:
    Document& m_document;
    LayerId m_layer;
    Flow m_flow;
    Transaction m_transaction;
    std::set<FaceId> m_filled;
};

class FillTool : public Tool {
public:
    using Tool::Tool;

    ToolInfo info() const override
    {
        return {"fill", Tr::tr("Fill"), Qt::Key_G,
                Tr::tr("Click a face to fill it, or drag over several · Ctrl clears")};
    }

    QWidget* createOptions() override
    {
        auto* form = new OptionsForm(workspace(), info().name);
        const auto opacity = [](ToolSettings& s) -> auto& { return s.fill.opacity; };
        form->addNumber("fillOpacity", Tr::tr("Opacity"), NumberRange::percent(), opacity);
        form->addCheck(
            "fillErase", Tr::tr("Erase"), [](ToolSettings& s) -> auto& { return s.fill.erase; },
            Tr::tr("Takes the layer away. Holding Ctrl swaps painting and erasing."));
        form->addCrispEdgeNote("fillCrispEdgeNote", opacity);
        form->addStretch();
        return form;
    }

    Feedback hover(const Pointer& pointer) const override
    {
        const PaintTarget target = paintTargetAt(document(), pointer.ray());
        if (!target.point)
            return Feedback::refusal(target.refusal);
        if (const QString refusal = layerRefusal(workspace()); !refusal.isEmpty())
            return Feedback::refusal(refusal);
        const bool erases = flowFor(pointer).erase;
        return {FaceHighlight{target.face, erases}, faceNote(workspace(), target.face, erases)};
    }

    std::unique_ptr<Drag> press(const Pointer& pointer) override
    {
        if (!layerRefusal(workspace()).isEmpty())
            return nullptr;
        return std::make_unique<FillDrag>(document(), workspace().activeLayer()->id, flowFor(pointer));
    }

private:
    Flow flowFor(const Pointer& pointer) const
    {
        return {settings().fill.opacity, settings().fill.erase != pointer.holds(Qt::ControlModifier)};
    }
};

} // namespace

std::unique_ptr<Tool> makeFillTool(Workspace& workspace)
{
    return std::make_unique<FillTool>(workspace);
}

} // namespace daub
