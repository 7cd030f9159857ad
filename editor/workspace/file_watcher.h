#pragma once

#include "core/base/io/files.h"
#include "core/document/document.h"

#include <QTimer>

namespace daub {

/// Notices when files that the project came from change on disk. They are polled, since exporters replace them, and a
/// file counts as changed once it has stopped changing.
class FileWatcher : public QObject {
    Q_OBJECT

public:
    /// `paths` lists the files to watch, and is asked again as the document changes.
    FileWatcher(const Document& document, std::function<QStringList()> paths);

    /// Accepts the file's present state as known, so that it is not reported as changed.
    void catchUp(const QString& path);
    /// False while a drag or a dialog may be in the middle of changing the document.
    bool isGoodMoment() const;

    /// A sentence that tells the user of a change.
    static QString newsOf(const QString& path);

Q_SIGNALS:
    /// Emitted only while isGoodMoment().
    void changed(const QString& path);

private:
    struct Stamps {
        FileStamp known;
        FileStamp lastSeen;
    };

    void noteNewFiles();
    void poll();

    const Document& m_document;
    std::function<QStringList()> m_paths;
    std::map<QString, Stamps> m_stamps;
    QTimer m_timer;
};

} // namespace daub
