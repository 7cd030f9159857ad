#include "editor/painting/crowding_note.h"

#include "editor/workspace/workspace.h"
#include "widgets/viewport/viewport.h"

#include <QCheckBox>

namespace daub {

CrowdingNote::CrowdingNote(const Workbench& bench)
{
    setObjectName("crowding");
    setMargin(0);
    QLabel* text = addText({}, LabelRole::Problem);
    QCheckBox* shows = addCheck("showCrowding", Tr::tr("Stripe those faces in the view"));
    shows->setChecked(true);
    hide();

    const LivePaint& live = bench.workspace.live;
    const auto refresh = [this, text, shows, &live, &viewport = bench.viewport] {
        const std::set<FaceId>& faces = live.crowdedFaces();
        setVisible(!faces.empty());
        text->setText(faces.empty() ? QString() : describeCrowding(*live.level(), faces));
        viewport.setDisplayed(&Display::flaggedFaces,
                              shows->isChecked() ? std::vector(faces.begin(), faces.end()) : std::vector<FaceId>());
    };
    connect(&live, &LivePaint::crowdingChanged, this, refresh);
    connect(shows, &QCheckBox::clicked, this, refresh);
}

} // namespace daub
