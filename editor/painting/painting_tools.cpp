#include "editor/painting/painting_tools.h"

#include <QLabel>

namespace daub {

void PaintingTool::addCrispEdgeNote(PaintingForm& form, const char* id, PaintingForm::Setting<double> opacity) const
{
    QLabel* note = form.addText(Tr::tr("This layer has no softness, so it shows only where its weight is over 50 %. "
                                       "Raise the layer's softness to let it fade."),
                                LabelRole::Problem);
    note->setObjectName(id);
    const auto show = [this, note, opacity] {
        const Layer* layer = workspace().activeLayer.get();
        PaintingSettings values = *m_settings;
        note->setVisible(layer && layer->softness == 0 && opacity(values) < 1);
    };
    m_settings.follow(note, show);
    workspace().activeLayer.follow(note, show);
}

} // namespace daub
