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
    if (m_clean > m_done)
        m_clean.reset();
    bool isMerged = false;
    if (canUndo() && !isClean())
        recount(*m_commands.back(), [&](Command& last) { isMerged = last.mergeWith(command.get()); });
    if (!isMerged)
        m_bytes += m_commands.emplace_back(std::move(command))->bytes();

    for (; m_bytes > m_budgetBytes && m_commands.size() > 1; m_commands.pop_front()) {
        m_bytes -= m_commands.front()->bytes();
        m_clean = m_clean > 0U ? std::optional(*m_clean - 1) : std::nullopt;
    }
    m_done = m_commands.size();
    Q_EMIT changed();
}

void History::undo()
{
    if (!canUndo())
        return;
    recount(*m_commands[--m_done], std::mem_fn(&Command::undo));
    Q_EMIT changed();
}

void History::redo()
{
    if (!canRedo())
        return;
    recount(*m_commands[m_done++], std::mem_fn(&Command::redo));
    Q_EMIT changed();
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
