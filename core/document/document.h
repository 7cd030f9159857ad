#pragma once

#include "core/base/expect.h"
#include "core/document/change.h"
#include "core/document/history.h"
#include "core/document/project.h"

#include <QObject>

namespace daub {

/// How an edit enters the history.
enum class Step {
    New,
    Continued, ///< Merges with the previous step if that has the same text, as while a slider is dragged.
};

/// The open project and its history. Every change goes through here, and is announced as a Change.
class Document : public QObject {
    Q_OBJECT

public:
    Document() = default;
    explicit Document(Project project) : m_project(std::move(project)) {}

    const Project& project() const { return m_project; }
    bool hasLevel() const { return m_project.level != nullptr; }
    const Level& level() const
    {
        DAUB_EXPECT(hasLevel());
        return *m_project.level;
    }
    const Paint& paint() const { return m_project.paint; }
    History& history() { return m_history; }
    const History& history() const { return m_history; }

    bool isInTransaction() const { return m_history.isLocked(); }

    // During a transaction the changes below are refused, and so are undo and redo. A change that throws, even from a
    // slot, leaves the document as it was.

    /// Opens another project, with an empty history. Its outlook is passed to the views in the Change, and not kept.
    void reset(Project project);

    /// Makes one undoable change, which the Edit menu calls `text`. An empty edit leaves no step. False if it is
    /// refused.
    bool editProject(const QString& text, ProjectEdit edit, Step step = Step::New);
    bool edit(const QString& text, PaintEdit edit, Step step = Step::New)
    {
        return editProject(text, {std::move(edit)}, step);
    }
    bool editCollision(const QString& text, Collision collision, Step step = Step::New)
    {
        return editProject(text, {.collision = std::move(collision)}, step);
    }

    /// Replaces every texture from the same file with `fresh`, as one step. The user did not ask for this, so the redo
    /// steps are kept, and will use the fresh texture.
    void reloadTexture(const QString& text, const TexturePtr& fresh);

    /// Notes where and how the level is exported. Undo does not take this back.
    void setExportSetup(const ExportSetup& setup) { m_project.exportSetup = setup; }

    /// Calls `react` after each change to any of `parts`, while `context` lives. `react` may take a Change argument.
    template <class React>
    void onChange(ProjectParts parts, const QObject* context, const React& react) const
    {
        connect(this, &Document::changed, context, [parts, react](const Change& change) {
            if (!change.touches(parts))
                return;
            if constexpr (std::is_invocable_v<React, const Change&>)
                react(change);
            else
                react();
        });
    }

Q_SIGNALS:
    void changed(const daub::Change& change);
    /// The last chance to end a transaction.
    void aboutToReset();
    void editRefused();

private:
    friend class Transaction;
    class EditCommand;

    bool acceptsEdits();
    /// Applies `edit`, and leaves its inverse in it. If that fails, even in a slot, both are as they were.
    void applyInPlace(ProjectEdit& edit, const TexturePtr& reloadedTexture = {});
    /// Applies the inverse of an edit that has failed. It carries on even if a slot throws.
    void rollBack(ProjectEdit& inverse);
    /// Applies `edit` and returns its inverse.
    ProjectEdit apply(ProjectEdit edit);
    void record(const QString& text, ProjectEdit inverse, Step step);

    Project m_project;
    History m_history;
};

/// Edits that show at once and become one step of the history, such as a stroke. They are rolled back if the
/// transaction is destroyed uncommitted. Nothing else can change the document meanwhile.
class Transaction {
public:
    /// Throws if another transaction is open.
    Transaction(Document& document, QString text);
    Transaction(const Transaction&) = delete;
    Transaction& operator=(const Transaction&) = delete;
    ~Transaction();

    void applyToProject(ProjectEdit edit);
    void apply(PaintEdit edit) { applyToProject({std::move(edit)}); }
    void commit();

private:
    Document& m_document;
    QString m_text;
    ProjectEdit m_inverse;
};

} // namespace daub
