#include "editor/painting/painting_tools.h"

namespace daub {

namespace {

class PickTool : public Tool {
public:
    using Tool::Tool;

    ToolInfo info() const override
    {
        return {.id = "pick",
                .name = Tr::tr("Pick Layer"),
                .shortcut = Qt::Key_I,
                .hint = Tr::tr("Click paint to make its layer the active one"),
                .actsOnce = true};
    }

    QWidget* createOptions() override
    {
        auto* form = new Form;
        form->addText(info().name, LabelRole::Heading);
        form->addText(Tr::tr("With any tool, I picks the layer under the cursor at once."), LabelRole::Note);
        form->addStretch();
        return form;
    }

    Feedback hover(const Pointer& pointer) const override
    {
        const Layer* layer = layerUnder(pointer);
        return layer ? Feedback{.note = layer->name} : Feedback::refusal(Tr::tr("No layer here"));
    }

    std::unique_ptr<Drag> press(const Pointer& pointer) override
    {
        if (const Layer* layer = layerUnder(pointer))
            workspace().activeLayer.choose(layer->id);
        else
            workspace().notices.tell(Tr::tr("No layer here"));
        return nullptr;
    }

private:
    const Layer* layerUnder(const Pointer& pointer) const
    {
        const std::optional<SurfacePoint> point = workspace().scope.pick(pointer.ray());
        const std::optional<FaceId> face = point ? document().level().faceOf(point->triangle) : std::nullopt;
        const std::map<FaceId, Canvas>& canvases = workspace().live.canvases();
        return face && canvases.contains(*face) ? document().paint().layerAt(canvases.at(*face), point->position)
                                                : nullptr;
    }
};

} // namespace

std::unique_ptr<Tool> makePickTool(Workspace& workspace)
{
    return std::make_unique<PickTool>(workspace);
}

} // namespace daub
