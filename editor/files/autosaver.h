#pragma once

#include "core/base/job.h"
#include "editor/files/saved_file.h"
#include "editor/workspace/workspace.h"

#include <QDateTime>
#include <QLockFile>
#include <QTimer>

namespace daub {

/// Unsaved work that an editor left behind when it was cut off.
struct Recovery {
    QString file; ///< A project.
    QString name; ///< As the window's title had it.
    SavedFile original;
    QDateTime time;

    /// The newest first. Those of editors that still run are not among them.
    static std::vector<Recovery> findAll();
    void discard() const;
};

/// Keeps a copy of unsaved work in the user's data folder, written on another thread. The copy goes when the work is
/// saved or given up, so one that is found later means a crash.
class Autosaver : public QObject {
    Q_OBJECT

public:
    explicit Autosaver(const Workspace& workspace);

    /// 0 switches it off.
    void setInterval(std::chrono::seconds interval);
    void setProject(const QString& name, const SavedFile& original);
    /// Takes over a recovery as its own copy, so that a second crash loses nothing either.
    void inherit(const Recovery& recovery);
    /// Brings the copy up to date before it returns, even if autosaving is switched off. Throws if that fails.
    void saveNow();
    /// The user has saved the work or given it up.
    void discard();

Q_SIGNALS:
    /// It is tried again at each interval, and the same failure is not reported twice in a row.
    void failed(const QString& message);

private:
    void save();
    void noteFailure(const QString& failure);
    void prepareFolder();
    void describeCopy() const;

    const Workspace& m_workspace;
    QString m_file;
    QLockFile m_lock;
    QString m_name;
    SavedFile m_original;
    QString m_lastFailure;
    QTimer m_timer;
    bool m_isBehind = false;
    Job m_job;
};

} // namespace daub
