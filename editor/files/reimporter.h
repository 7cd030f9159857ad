#pragma once

#include "core/base/files.h"
#include "core/document/reimport.h"
#include "editor/workspace/workspace.h"

#include <QDateTime>
#include <QTimer>

class QWidget;

namespace daub {

/// Brings in changes to the files that the project came from. Textures are reloaded unasked; for the level and the
/// voxels it makes an offer. Each is one step of the history.
class Reimporter : public QObject {
    Q_OBJECT

public:
    Reimporter(Workspace& workspace, QWidget& window);

    /// From the level's own file; if that is gone, from one that the user chooses.
    void reimport();
    void reimportFromOtherFile();
    /// Asks for a folder with the level's missing textures, and reimports with it.
    void locateTextures();

Q_SIGNALS:
    void reimported(const std::vector<daub::FaceReport>& faces);
    void offered(const QString& message, const QString& actionText, const std::function<void()>& action);

private:
    struct Watched {
        FileStamp known;
        FileStamp seen;
    };

    /// The level's own file, or if that is gone, one that the user chooses. Empty if they cancel.
    QString levelFile() const;
    QString chooseLevelFile() const;
    /// With a `textureFolder`, that takes the place of the project's.
    void reimportFrom(const QString& path, const QString& textureFolder = {});
    /// Files are polled, since exporters replace them, and a file counts as changed once it has stopped changing.
    void poll();
    bool hasChanged(const QString& path);
    void reloadTexture(const QString& path);

    Workspace& m_workspace;
    QWidget& m_window;
    QTimer m_timer;
    std::map<QString, Watched> m_watched;
};

} // namespace daub
