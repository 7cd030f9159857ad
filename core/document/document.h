#pragma once

#include "core/document/history.h"
#include "core/document/project.h"

#include <QObject>

namespace daub {

/// How an edit enters the history.
enum class Step {
    New,
    Continued, ///< It joins the step before it, if that has the same text: a slider that is still being dragged.
};

/// How far a change to the layers, the probes or the goals reaches.
enum class ChangeDepth {
    Labels, ///< Only names and locks differ, so nothing needs to be drawn or worked out again.
    Content,
};

/// The open project and its history. Every change goes through here, and its signals say exactly what changed.
class Document : public QObject {
    Q_OBJECT

public:
    Document() = default;
    explicit Document(Project project) : m_project(std::move(project)) {}

    const Project& project() const { return m_project; }
    bool hasLevel() const { return m_project.level != nullptr; }
    const Level& level() const { return *m_project.level; }
    const Paint& paint() const { return m_project.paint; }
    History& history() { return m_history; }
    const History& history() const { return m_history; }

    bool isInTransaction() const { return m_history.isLocked(); }

    // During a transaction each of the changes below is refused, and so are undoing and redoing. One that
    // throws, even from a slot, has changed nothing.

    /// Takes another project, with an empty history.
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

    /// Puts `fresh` in the place of every texture from the same file, as one step. The user did not ask for this, so
    /// what could be redone before still can, and keeps the fresh texture.
    void reloadTexture(const QString& text, const TexturePtr& fresh);

Q_SIGNALS:
    /// The last chance to end a transaction.
    void aboutToReset();
    void wasReset();
    void editRefused();
    /// The same project has another level, or has gained or lost one, and all its canvases are new.
    void levelChanged();
    void settingsChanged();
    void layersChanged(daub::ChangeDepth depth);
    void decalsChanged();
    void pathsChanged();
    void textureReloaded(const daub::TexturePtr& fresh);
    /// The voxels, their edits, their file or their place.
    void voxelsChanged();
    void probesChanged(daub::ChangeDepth depth);
    void auditSetupChanged(daub::ChangeDepth depth);
    void acceptedFindingsChanged();
    void scanChanged();
    void canvasChanged(daub::FaceId face, const daub::CanvasChange& change);

private:
    friend class Transaction;
    class EditCommand;

    bool acceptsEdits();
    /// Applies `edit`, and leaves its inverse in it. If that fails, even in a slot, both are as they were.
    void swap(ProjectEdit& edit);
    /// The same, for going back after a failure. A slot that fails now does not stop it.
    void rollBack(ProjectEdit& inverse);
    /// Returns the inverse.
    ProjectEdit apply(ProjectEdit edit);
    void announce(const ProjectEdit& inverse);
    void announceCollision(const Collision& before);
    void record(const QString& text, ProjectEdit inverse, Step step);

    Project m_project;
    History m_history;
};

/// Edits that show at once and become one step of the history, such as a stroke. Unless it is committed, they are
/// rolled back when it goes. Nothing else can change the document meanwhile.
class Transaction {
public:
    /// Throws if another one is open.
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
