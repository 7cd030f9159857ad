#include "core/paint/fill.h"
#include "editor/shell/tools.h"
#include "editor/workspace/options_form.h"
#include "editor/workspace/paint_target.h"

#include <QComboBox>

namespace daub {

namespace {

std::vector<FaceId> facesFor(const Workspace& workspace, FaceId face)
{
    return facesToFill(workspace.document().level(), face, workspace.settings().fillExtent, workspace.scope());
}

/// Fills what the pointer comes over, each face once.
class FillDrag : public Drag {
public:
    FillDrag(Workspace& workspace, const Flow& flow)
        : m_workspace(workspace), m_flow(flow),
          m_transaction(workspace.document(), flow.erase ? Tr::tr("Clear Face") : Tr::tr("Fill"))
    {
    }

    void moveTo(const Pointer& pointer) override
    {
        const PaintTarget target = paintTargetAt(m_workspace, pointer.ray());
        if (!target.point || m_filled.contains(target.face))
            return;
        const std::vector<FaceId> faces = facesFor(m_workspace, target.face);
        m_filled.insert(faces.begin(), faces.end());
        Fill fill = fillFaces(m_workspace.document().level(), m_workspace.paint(), faces, m_workspace.activeLayer()->id,
                              m_flow);
        m_transaction.apply(std::move(fill.edit));
        m_fullFaces += fill.fullFaces;
    }

    bool needsEveryMove() const override { return true; }

    void finish() override
    {
        m_transaction.commit();
        reportFullFaces(m_workspace, m_fullFaces);
    }

private:
    Workspace& m_workspace;
    Flow m_flow;
    Transaction m_transaction;
    std::set<FaceId> m_filled;
    std::size_t m_fullFaces = 0;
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
        QComboBox* extent =
            form->addChoice("fillExtent", Tr::tr("Fills"),
                            {Tr::tr("One face"), Tr::tr("The whole object"), Tr::tr("All of the same material")});
        QObject::connect(extent, &QComboBox::activated, form, [this](int index) {
            workspace().changeSettings([&](ToolSettings& s) { s.fillExtent = FillExtent(index); });
        });
        const auto opacity = [](ToolSettings& s) -> auto& { return s.fill.opacity; };
        form->addNumber("fillOpacity", Tr::tr("Opacity"), NumberRange::percent(), opacity);
        form->addCheck(
            "fillErase", Tr::tr("Erase"), [](ToolSettings& s) -> auto& { return s.fill.erase; },
            Tr::tr("Holding Ctrl swaps painting and erasing. A pen's other end always erases."));
        form->addCrispEdgeNote("fillCrispEdgeNote", opacity);
        form->addStretch();
        return form;
    }

    Feedback hover(const Pointer& pointer) const override
    {
        const PaintTarget target = paintTargetAt(workspace(), pointer.ray());
        if (!target.point)
            return Feedback::refusal(target.refusal);
        if (const QString refusal = layerRefusal(workspace()); !refusal.isEmpty())
            return Feedback::refusal(refusal);
        const bool erases = flowFor(pointer).erase;
        return {FaceHighlight{facesFor(workspace(), target.face), erases}, faceNote(workspace(), target.face, erases)};
    }

    std::unique_ptr<Drag> press(const Pointer& pointer) override
    {
        if (!layerRefusal(workspace()).isEmpty())
            return nullptr;
        return std::make_unique<FillDrag>(workspace(), flowFor(pointer));
    }

private:
    Flow flowFor(const Pointer& pointer) const
    {
        return {settings().fill.opacity, pointer.erases(settings().fill.erase)};
    }
};

} // namespace

std::unique_ptr<Tool> makeFillTool(Workspace& workspace)
{
    return std::make_unique<FillTool>(workspace);
}

} // namespace daub
