#include "editor/files/export_preview.h"

#include "core/files/export_project.h"
#include "core/files/open_project.h"
#include "widgets/controls/jobs.h"
#include "widgets/controls/theme.h"
#include "widgets/viewport/viewport.h"

#include <QDialog>
#include <QHBoxLayout>
#include <QLabel>
#include <QPushButton>
#include <QTemporaryDir>
#include <QVBoxLayout>

namespace daub {

void previewExport(const Project& project, const ExportOptions& options, const Viewport& viewport, QWidget* parent)
{
    Project result;
    const auto exportAndOpen = [&](const Progress& progress) {
        const QTemporaryDir folder;
        if (!folder.isValid())
            throw Error(Tr::tr("cannot write the file (%1)").arg(folder.errorString()));
        ExportOptions selfContained = options;
        selfContained.mapsFolder.clear();
        exportProject(project, folder.filePath("preview.glb"), selfContained, progress.part(0, 0.6));
        Warnings shownByTheRealExport;
        result = openProject(folder.filePath("preview.glb"), {}, shownByTheRealExport, progress.part(0.6, 1));
    };
    if (!runJob(parent, Tr::tr("Making the preview…"), Tr::tr("The level could not be exported."), exportAndOpen))
        return;

    const Document document(std::move(result));
    const LivePaint paint(document);
    QDialog dialog(parent, Qt::Dialog | Qt::FramelessWindowHint);
    dialog.setObjectName("exportPreview");
    auto* view = new Viewport(paint);
    view->setCamera(viewport.camera());
    view->setDisplayed(&Display::lighting, viewport.display().lighting);
    view->setDisplayed(&Display::scope, Scope{document.level().startingVisibility()});
    auto* back = new QPushButton(Tr::tr("Back"));
    back->setObjectName("accept");
    QObject::connect(back, &QPushButton::clicked, &dialog, &QDialog::accept);

    auto* bar = new QHBoxLayout;
    bar->setContentsMargins(12, 4, 6, 4);
    bar->addWidget(makeLabel(Tr::tr("This is the exported file. Move about as usual.")), 1);
    bar->addWidget(back);
    // The preview covers the editor, with its view exactly over the viewport, so that going back shows what differs.
    const QWidget& window = *viewport.window();
    const QRect place(viewport.mapTo(&window, QPoint()), viewport.size());
    auto* layout = new QVBoxLayout(&dialog);
    layout->setSpacing(0);
    layout->addLayout(bar);
    layout->addWidget(view, 1);
    layout->setContentsMargins(place.left(), place.top() - bar->sizeHint().height(),
                               window.rect().right() - place.right(), window.rect().bottom() - place.bottom());
    dialog.setGeometry(window.geometry());
    dialog.exec();
}

} // namespace daub
