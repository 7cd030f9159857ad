#pragma once

#include <QObject>
#include <QUndoCommand>

#include <deque>
#include <memory>
#include <optional>
#include <vector>

namespace daub {

/// A step of the history that knows how much memory it holds on to.
class Command : public QUndoCommand {
public:
    using QUndoCommand::QUndoCommand;

    virtual std::size_t bytes() const = 0;
};

/// Undo and redo within a memory budget. QUndoStack can only limit the number of steps.
class History : public QObject {
    Q_OBJECT

public:
    static constexpr std::size_t defaultBudgetBytes = std::size_t(512) << 20;

    /// Records a command that has been done. The oldest steps go when the budget is spent, but never the last one.
    void record(std::unique_ptr<Command> command);
    /// Like record, but keeps the undone steps, which can be redone after the new one.
    void insert(std::unique_ptr<Command> command);
    /// The steps that can be redone.
    std::vector<Command*> undone() const;
    void undo();
    void redo();
    /// Undoes or redoes until `position` steps are done.
    void goTo(std::size_t position);
    void clear();
    /// While the history is locked, undo and redo do nothing.
    void setLocked(bool isLocked) { m_isLocked = isLocked; }
    bool isLocked() const { return m_isLocked; }

    bool canUndo() const { return m_done > 0; }
    bool canRedo() const { return m_done < m_commands.size(); }
    QString undoText() const { return canUndo() ? m_commands[m_done - 1]->text() : QString(); }
    QString redoText() const { return canRedo() ? m_commands[m_done]->text() : QString(); }
    std::size_t size() const { return m_commands.size(); }

    /// How many of the steps are done.
    std::size_t position() const { return m_done; }
    QString text(std::size_t step) const { return m_commands[step]->text(); }

    /// Whether the document is as it was when it was opened or last saved.
    bool isClean() const { return m_clean == m_done; }
    void markClean();
    /// Notes that no step leads to the saved state any more.
    void markUnsaved();

    std::size_t bytes() const { return m_bytes; }
    void setBudget(std::size_t bytes) { m_budgetBytes = bytes; }

Q_SIGNALS:
    void changed();

private:
    /// Calls `change` on a step, and updates the count of memory.
    template <class Change>
    void recount(Command& command, const Change& change);
    /// Sets the position to `done`, and drops old steps to keep to the budget.
    void finishStep(std::size_t done);

    std::deque<std::unique_ptr<Command>> m_commands;
    std::size_t m_bytes = 0;
    std::size_t m_done = 0;
    bool m_isLocked = false;
    std::optional<std::size_t> m_clean = 0; ///< The position of the saved state. None if it cannot be reached.
    std::size_t m_budgetBytes = defaultBudgetBytes;
};

} // namespace daub
