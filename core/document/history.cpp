#include "core/document/history.h"

namespace daub {

template <class Change>
void History::recount(Command& command, const Change& change)
{
    const std::size_t before = command.bytes();
    change(command);
    m_bytes += command.bytes() - before;
}

void History::record(std::unique_ptr<Command> command)
{
    for (; m_commands.size() > m_done; m_commands.pop_back())
        m_bytes -= m_commands.back()->bytes();
    bool isMerged = false;
    if (canUndo() && !isClean())
        recount(*m_commands.back(), [&](Command& last) { isMerged = last.mergeWith(command.get()); });
    if (isMerged)
        finishStep(m_done);
    else
        insert(std::move(command));
}

void History::insert(std::unique_ptr<Command> command)
{
    m_bytes += command->bytes();
    m_commands.insert(m_commands.begin() + std::ptrdiff_t(m_done), std::move(command));
    finishStep(m_done + 1);
}

void History::finishStep(std::size_t done)
{
    if (m_clean > m_done)
        m_clean.reset();
    for (m_done = done; m_bytes > m_budgetBytes && m_done > 1; --m_done) {
        m_bytes -= m_commands.front()->bytes();
        m_commands.pop_front();
        m_clean = m_clean > 0U ? std::optional(*m_clean - 1) : std::nullopt;
    }
    Q_EMIT changed();
}

std::vector<Command*> History::undone() const
{
    std::vector<Command*> commands;
    for (std::size_t step = m_done; step < m_commands.size(); ++step)
        commands.push_back(m_commands[step].get());
    return commands;
}

void History::undo()
{
    if (m_isLocked || !canUndo())
        return;
    recount(*m_commands[m_done - 1], std::mem_fn(&Command::undo));
    --m_done;
    Q_EMIT changed();
}

void History::redo()
{
    if (m_isLocked || !canRedo())
        return;
    recount(*m_commands[m_done], std::mem_fn(&Command::redo));
    ++m_done;
    Q_EMIT changed();
}

void History::goTo(std::size_t position)
{
    while (!m_isLocked && m_done != std::min(position, size()))
        position < m_done ? undo() : redo();
}

void History::clear()
{
    m_commands.clear();
    m_bytes = 0;
    m_done = 0;
    markClean();
}

void History::markClean()
{
    m_clean = m_done;
    Q_EMIT changed();
}

void History::markUnsaved()
{
    m_clean.reset();
    Q_EMIT changed();
}

} // namespace daub
