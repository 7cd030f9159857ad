#include "core/document/document.h"

namespace daub {

namespace {

const Canvas& canvasOrBlank(const Paint& paint, FaceId face)
{
    static const Canvas blank;
    const auto found = paint.canvases.find(face);
    return found == paint.canvases.end() ? blank : found->second;
}

/// About how much memory `edit` holds that `paint` does not share.
std::size_t bytesHeld(const PaintEdit& edit, const Paint& paint)
{
    constexpr std::size_t canvasOverhead = 1024;
    std::size_t bytes = sizeof(edit) + (edit.decals ? edit.decals->size() * sizeof(Decal) : 0);
    for (const auto& [face, canvas] : edit.canvases) {
        const CanvasChange change = compare(canvas, canvasOrBlank(paint, face));
        bytes += canvasOverhead + change.bytesReplaced + change.tiles.size() * sizeof(Mask::TilePtr);
    }
    return bytes;
}

} // namespace

/// Holds the edit that leads to the other side of its step, so undoing and redoing are the same swap.
class Document::PaintCommand : public Command {
public:
    PaintCommand(Document& document, const QString& text, PaintEdit inverse, Step step)
        : Command(text), m_document(document), m_other(std::move(inverse)), m_step(step),
          m_bytes(bytesHeld(m_other, document.paint()))
    {
    }

    void undo() override
    {
        m_other = m_document.apply(std::move(m_other));
        m_bytes = bytesHeld(m_other, m_document.paint());
    }
    void redo() override { undo(); }
    std::size_t bytes() const override { return m_bytes; }

    bool mergeWith(const QUndoCommand* command) override
    {
        const auto* next = dynamic_cast<const PaintCommand*>(command);
        if (!next || next->m_step != Step::Continued || next->text() != text())
            return false;
        m_other.fillFrom(next->m_other);
        m_bytes = bytesHeld(m_other, m_document.paint());
        return true;
    }

private:
    Document& m_document;
    PaintEdit m_other;
    Step m_step;
    std::size_t m_bytes;
};

void Document::reset(Project project)
{
    // Views may still point into the old project until they have heard of the new one.
    std::swap(m_project, project);
    Q_EMIT wasReset();
    m_history.clear();
}

void Document::edit(const QString& text, PaintEdit edit, Step step)
{
    record(text, apply(std::move(edit)), step);
}

PaintEdit Document::apply(PaintEdit edit)
{
    PaintEdit inverse = applyEdit(m_project.paint, std::move(edit));
    if (inverse.settings)
        Q_EMIT settingsChanged();
    if (inverse.layers)
        Q_EMIT layersChanged();
    for (const auto& [face, before] : inverse.canvases)
        Q_EMIT canvasChanged(face, compare(before, canvasOrBlank(paint(), face)));
    return inverse;
}

void Document::record(const QString& text, PaintEdit inverse, Step step)
{
    if (!inverse.isEmpty())
        m_history.record(std::make_unique<PaintCommand>(*this, text, std::move(inverse), step));
}

Transaction::~Transaction()
{
    m_document.apply(std::move(m_inverse));
}

void Transaction::apply(PaintEdit edit)
{
    m_inverse.fillFrom(m_document.apply(std::move(edit)));
}

void Transaction::commit()
{
    m_document.record(m_text, std::exchange(m_inverse, {}), Step::New);
}

} // namespace daub
