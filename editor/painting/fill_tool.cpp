#include "core/paint/brush/fill.h"
#include "editor/painting/painting_tools.h"
#include "editor/workspace/paint_target.h"

#include <QComboBox>

namespace daub {

namespace {

std::vector<FaceId> facesFor(const Workspace& workspace, FaceId face, FillExtent extent)
{
    return facesToFill(workspace.document.level(), workspace.paint(), face, extent, *workspace.scope);
}

/// Fills what the pointer comes over, each face once.
class FillDrag : public Drag {
public:
    FillDrag(Workspace& workspace, const Flow& flow, FillExtent extent)
        : m_workspace(workspace), m_flow(flow), m_extent(extent),
          m_transaction(workspace.document,
                        workspace.activeLayer.step(flow.erase ? Tr::tr("Clear Face") : Tr::tr("Fill")))
    {
    }

    void moveTo(const Pointer& pointer) override
    {
        const PaintTarget target = paintTargetAt(m_workspace, pointer.ray());
        if (!target.point || m_filled.contains(target.face))
            return;
        const std::vector<FaceId> faces = facesFor(m_workspace, target.face, m_extent);
        m_filled.insert(faces.begin(), faces.end());
        Fill fill = fillFrom(m_workspace.document.level(), m_workspace.paint(), target.face, m_extent,
                             *m_workspace.scope, m_workspace.activeLayer->id, m_flow);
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
    FillExtent m_extent;
    Transaction m_transaction;
    std::set<FaceId> m_filled;
    std::size_t m_fullFaces = 0;
};

class FillTool : public PaintingTool {
public:
    using PaintingTool::PaintingTool;

    ToolInfo info() const override
    {
        return {"fill", Tr::tr("Fill"), Qt::Key_G,
                Tr::tr("Click a face to fill it, or drag over several · Ctrl clears")};
    }

    QWidget* createOptions() override
    {
        auto* form = new PaintingForm(settings(), info().name);
        QComboBox* extent =
            form->addChoice("fillExtent", Tr::tr("Fills"),
                            {Tr::tr("One face"), Tr::tr("The whole object"), Tr::tr("All of the same material")});
        QObject::connect(extent, &QComboBox::activated, form, [this](int index) {
            settings().change([&](PaintingSettings& s) { s.fillExtent = FillExtent(index); });
        });
        const auto opacity = [](PaintingSettings& s) -> auto& { return s.fill.opacity; };
        form->addNumber("fillOpacity", Tr::tr("Opacity"), NumberRange::percent(), opacity);
        form->addCheck(
            "fillErase", Tr::tr("Erase"), [](PaintingSettings& s) -> auto& { return s.fill.erase; },
            Tr::tr("Holding Ctrl swaps painting and erasing. A pen's other end always erases."));
        addCrispEdgeNote(*form, "fillCrispEdgeNote", opacity);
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
        return {FaceHighlight{facesFor(workspace(), target.face, settings()->fillExtent), erases},
                faceNote(workspace(), target.face, erases)};
    }

    std::unique_ptr<Drag> press(const Pointer& pointer) override
    {
        if (!layerRefusal(workspace()).isEmpty())
            return nullptr;
        return std::make_unique<FillDrag>(workspace(), flowFor(pointer), settings()->fillExtent);
    }

private:
    Flow flowFor(const Pointer& pointer) const
    {
        return {settings()->fill.opacity, pointer.erases(settings()->fill.erase)};
    }
};

} // namespace

std::unique_ptr<Tool> makeFillTool(Workspace& workspace, Observed<PaintingSettings>& settings)
{
    return std::make_unique<FillTool>(workspace, settings);
}

} // namespace daub
