#pragma once

#include "core/base/job.h"
#include "editor/workspace/file_watcher.h"
#include "editor/workspace/workspace.h"

namespace daub {

/// Reloads the images of layers and decals automatically when their files change.
class TextureReloader : public QObject {
    Q_OBJECT

public:
    explicit TextureReloader(Workspace& workspace);

Q_SIGNALS:
    void reloaded();

private:
    void loadNext();
    /// Applies the pending reload, once no drag or dialog is in progress.
    void finish();

    Workspace& m_workspace;
    FileWatcher m_watcher;
    QStringList m_waiting;
    std::function<void()> m_pending;
    QTimer m_retry;
    Job m_job;
};

} // namespace daub
