#include "core/document/history.h"

namespace daub {

void History::record(std::unique_ptr<Command> command)
{
    m_commands.resize(m_done);
    if (m_clean > m_done)
        m_clean.reset();
    if (!canUndo() || isClean() || !m_commands.back()->mergeWith(command.get()))
        m_commands.push_back(std::move(command));

    for (std::size_t held = bytes(); held > m_budgetBytes && m_commands.size() > 1; m_commands.pop_front()) {
        held -= m_commands.front()->bytes();
        m_clean = m_clean > 0U ? std::optional(*m_clean - 1) : std::nullopt;
    }
    m_done = m_commands.size();
    Q_EMIT changed();
}

void History::undo()
{
    if (!canUndo())
        return;
    m_commands[--m_done]->undo();
    Q_EMIT changed();
}

void History::redo()
{
    if (!canRedo())
        return;
    m_commands[m_done++]->redo();
    Q_EMIT changed();
}

void History::clear()
{
    m_commands.clear();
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

std::size_t History::bytes() const
{
    std::size_t sum = 0;
    for (const auto& command : m_commands)
        sum += command->bytes();
    return sum;
}

} // namespace daub
