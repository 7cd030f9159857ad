#pragma once

#include "core/base/job.h"
#include "core/document/document.h"
#include "editor/files/saved_file.h"

#include <QDateTime>
#include <QLockFile>
#include <QTimer>

namespace daub {

/// Unsaved work that an editor left behind when it crashed or was killed.
struct Recovery {
    QString file; ///< The autosaved project file.
    QString name; ///< The name that was in the window's title.
    SavedFile original;
    QDateTime time;

    /// All recoveries, newest first, except the autosaves of editors that are still running.
    static std::vector<Recovery> findAll();
    void discard() const;
};

/// Keeps a copy of unsaved work in the user's data folder, written on another thread. The copy goes when the work is
/// saved or given up, so one that is found later means a crash.
class Autosaver : public QObject {
    Q_OBJECT

public:
    /// `snapshot` gives the project of `document` as it is to be saved.
    Autosaver(const Document& document, std::function<Project()> snapshot);

    /// 0 switches autosaving off.
    void setInterval(std::chrono::seconds interval);
    void setProject(const QString& name, const SavedFile& original);
    /// Takes over a recovery as its own copy, so that a second crash loses nothing either.
    void inherit(const Recovery& recovery);
    /// Brings the copy up to date before it returns, even if autosaving is switched off. Throws if that fails.
    void saveNow();
    /// Deletes the copy, once the user has saved the work or given it up.
    void discard();

Q_SIGNALS:
    /// An autosave failed. It is retried at each interval, and the same failure is not reported twice in a row.
    void failed(const QString& message);

private:
    void save();
    void noteFailure(const QString& failure);
    void prepareFolder();
    void describeCopy() const;

    const Document& m_document;
    std::function<Project()> m_snapshot;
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
