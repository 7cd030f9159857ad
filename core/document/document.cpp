#include "core/document/document.h"

#include "core/gltf/asset.h"
#include "core/paint/edits/texture_replacement.h"

#include <QDebug>

namespace daub {

namespace {

/// About how much memory `edit` holds that `paint` does not share.
std::size_t bytesHeld(const PaintEdit& edit, const Paint& paint)
{
    constexpr std::size_t canvasOverhead = 1024;
    std::size_t bytes = sizeof(edit) + (edit.decals ? edit.decals->size() * sizeof(Decal) : 0);
    for (std::size_t index = 0; edit.paths && index < edit.paths->size(); ++index)
        bytes += sizeof(Path) + (*edit.paths)[index].points.size() * sizeof(PathPoint);
    for (const auto& [face, canvas] : edit.canvases) {
        const CanvasChange change = compare(canvas, canvasOrBlank(paint, face));
        bytes += canvasOverhead + change.bytesReplaced + change.tiles.size() * sizeof(Mask::Stored);
    }
    return bytes;
}

std::size_t bytesHeld(const ProjectEdit& edit, const Project& project)
{
    std::size_t bytes = bytesHeld(edit.paint, project.paint);
    if (const std::optional<LevelSwap>& swap = edit.level; swap && swap->level) {
        // A level holds its file, and about as much again in meshes and decoded images.
        bytes += 2 * swap->level->asset().binary.size();
        for (const auto& [face, canvas] : swap->paint.canvases)
            bytes += compare(canvas, {}).bytesReplaced;
    }
    if (const std::optional<Collision>& collision = edit.collision) {
        // A voxel edit also holds about one chunk of voxels in a table.
        bytes += collision->probes.size() * sizeof(Probe) + collision->edits.size() * 2 * sizeof(VoxelEdit);
        const VoxelsPtr& shown = project.collision.voxels();
        if (collision->hasVoxels()) {
            const auto apart = shown ? collision->voxels()->chunksApartFrom(*shown) : std::nullopt;
            bytes += apart ? apart->size() * sizeof(VoxelPatch::Chunk) : collision->voxels()->memoryBytes();
        }
    }
    return bytes;
}

} // namespace

/// Holds the edit that leads to the other side of its step, so undoing and redoing are the same swap.
class Document::EditCommand : public Command {
public:
    EditCommand(Document& document, const QString& text, ProjectEdit inverse, Step step)
        : Command(text), m_document(document), m_other(std::move(inverse)), m_step(step),
          m_bytes(bytesHeld(m_other, document.project()))
    {
    }

    void undo() override
    {
        m_document.applyInPlace(m_other);
        for (const TexturePtr& fresh : std::exchange(m_reloaded, {})) {
            ProjectEdit inverse = m_document.apply({replaceTexture(m_document.level(), m_document.paint(), fresh)});
            // An edit that swaps the level takes all the paint with it.
            if (!m_other.level)
                m_other.fillFrom(std::move(inverse));
        }
        m_bytes = bytesHeld(m_other, m_document.project());
    }
    void redo() override { undo(); }
    std::size_t bytes() const override { return m_bytes; }

    /// Reapplies `fresh` when this step is redone. The step predates the reload, and would restore the old texture.
    void keepWhenRedone(const TexturePtr& fresh) { m_reloaded.push_back(fresh); }

    bool mergeWith(const QUndoCommand* command) override
    {
        const auto* next = dynamic_cast<const EditCommand*>(command);
        if (!next || next->m_step != Step::Continued || next->text() != text())
            return false;
        m_other.fillFrom(next->m_other);
        m_bytes = bytesHeld(m_other, m_document.project());
        return true;
    }

private:
    Document& m_document;
    ProjectEdit m_other;
    Step m_step;
    std::size_t m_bytes;
    std::vector<TexturePtr> m_reloaded;
};

void Document::reset(Project project)
{
    Q_EMIT aboutToReset();
    if (!acceptsEdits())
        return;
    // Views may still point into the old project until they have heard of the new one.
    std::swap(m_project, project);
    try {
        Q_EMIT changed(Change::ofOpening(std::exchange(m_project.outlook, {})));
    } catch (...) {
        std::swap(m_project, project);
        Q_EMIT changed(Change::ofOpening({}));
        throw;
    }
    m_history.clear();
}

bool Document::editProject(const QString& text, ProjectEdit edit, Step step)
{
    if (!acceptsEdits())
        return false;
    record(text, apply(std::move(edit)), step);
    return true;
}

void Document::reloadTexture(const QString& text, const TexturePtr& fresh)
{
    if (!usesOlderVersion(paint(), *fresh) || !acceptsEdits())
        return;
    ProjectEdit inverse{replaceTexture(level(), paint(), fresh)};
    applyInPlace(inverse, fresh);
    for (Command* command : m_history.undone())
        dynamic_cast<EditCommand&>(*command).keepWhenRedone(fresh);
    m_history.insert(std::make_unique<EditCommand>(*this, text, std::move(inverse), Step::New));
}

bool Document::acceptsEdits()
{
    if (isInTransaction())
        Q_EMIT editRefused();
    return !isInTransaction();
}

void Document::applyInPlace(ProjectEdit& edit, const TexturePtr& reloadedTexture)
{
    swapEdit(m_project, edit);
    try {
        Change change = Change::undoneBy(edit, m_project);
        change.reloadedTexture = reloadedTexture;
        Q_EMIT changed(change);
    } catch (...) {
        rollBack(edit);
        throw;
    }
}

void Document::rollBack(ProjectEdit& inverse)
try {
    swapEdit(m_project, inverse);
    Q_EMIT changed(Change::undoneBy(inverse, m_project));
} catch (const std::exception& exception) {
    qWarning() << "While rolling back:" << exception.what();
}

ProjectEdit Document::apply(ProjectEdit edit)
{
    applyInPlace(edit);
    return edit;
}

void Document::record(const QString& text, ProjectEdit inverse, Step step)
{
    if (!inverse.isEmpty())
        m_history.record(std::make_unique<EditCommand>(*this, text, std::move(inverse), step));
}

Transaction::Transaction(Document& document, QString text) : m_document(document), m_text(std::move(text))
{
    if (document.isInTransaction())
        throw Error(Tr::tr("another edit is under way"));
    document.m_history.setLocked(true);
}

Transaction::~Transaction()
{
    m_document.m_history.setLocked(false);
    m_document.rollBack(m_inverse);
}

void Transaction::applyToProject(ProjectEdit edit)
{
    m_inverse.fillFrom(m_document.apply(std::move(edit)));
}

void Transaction::commit()
{
    m_document.record(m_text, std::exchange(m_inverse, {}), Step::New);
}

} // namespace daub
