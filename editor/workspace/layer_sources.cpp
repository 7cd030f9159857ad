#include "editor/workspace/layer_sources.h"

#include "core/base/io/file_kinds.h"
#include "core/document/file/project_file.h"
#include "core/level/footprint.h"
#include "core/material/splat_map.h"
#include "core/paint/edits/layer_edits.h"
#include "core/paint/rules/fields/rule_weights.h"
#include "editor/workspace/file_choosers.h"
#include "widgets/controls/form_dialog.h"
#include "widgets/controls/jobs.h"

#include <QCheckBox>
#include <QComboBox>
#include <QDialogButtonBox>
#include <QFileInfo>
#include <QPushButton>

namespace daub {

namespace {

class SplatMapDialog : public FormDialog {
public:
    static constexpr int asTextureResult = 2;

    SplatMapDialog(const QString& fileName, int channels, const Level& level, bool offersTexture, QWidget* parent)
        : FormDialog(Tr::tr("Splat Map"), Tr::tr("Add Layers"), parent)
    {
        form().addText(fileName, LabelRole::Heading);
        form().addText(Tr::tr("Each channel becomes a layer that covers its share. Give each layer its "
                              "material afterwards."),
                       LabelRole::Note);
        const std::array names{Tr::tr("Red"), Tr::tr("Green"), Tr::tr("Blue"), Tr::tr("Alpha")};
        for (int channel = 0; channel < 4; ++channel) {
            m_channels[channel] = form().addCheck(channelNames[channel], names[channel]);
            m_channels[channel]->setChecked((channels >> channel & 1) != 0);
            m_channels[channel]->setEnabled(m_channels[channel]->isChecked());
            connect(m_channels[channel], &QCheckBox::toggled, this,
                    [this] { acceptButton().setEnabled(this->channels() != 0); });
        }
        m_placing = form().addChoice("placing", Tr::tr("Lay it"), imagePlacings(level));
        if (const std::optional<SurfaceId> ground = groundOf(level); ground && level.surfaces().size() > 1) {
            const glm::dvec2 share = footprintOf(level.bounds(*ground)).size() / footprintOf(level.bounds()).size();
            m_onlyOnGround = form().addCheck(
                "onlyOnGround",
                Tr::tr("Only on \"%1\"").arg(level.surface(*ground).name.simplified().replace('&', "&&")));
            // One tile of a terrain is not the whole ground.
            m_onlyOnGround->setChecked(share.x * share.y > 0.55);
        }
        acceptButton().setEnabled(channels != 0);
        if (offersTexture)
            connect(findChild<QDialogButtonBox*>()->addButton(Tr::tr("Use as a Texture"), QDialogButtonBox::ResetRole),
                    &QPushButton::clicked, this, [this] { done(asTextureResult); });
    }

    int channels() const
    {
        int chosen = 0;
        for (int channel = 0; channel < 4; ++channel)
            chosen |= m_channels[channel]->isChecked() ? 1 << channel : 0;
        return chosen;
    }

    std::optional<int> uvSet() const
    {
        return m_placing->currentIndex() == 0 ? std::nullopt : std::optional(m_placing->currentIndex() - 1);
    }

    bool isOnlyOnGround() const { return m_onlyOnGround && m_onlyOnGround->isChecked(); }

private:
    std::array<QCheckBox*, 4> m_channels{};
    QCheckBox* m_onlyOnGround = nullptr;
    QComboBox* m_placing;
};

bool addLayers(Workspace& workspace, const QString& step, const std::vector<Layer>& layers)
{
    if (layers.empty() || !workspace.document.edit(step, addLayersFrom(workspace.paint(), layers)))
        return false;
    workspace.activeLayer.choose(std::ranges::find(workspace.paint().layers, layers.back().name, &Layer::name)->id);
    for (const Layer& layer : layers)
        workspace.notices.warn(unmatchedNames(workspace.document.level(), layer));
    return true;
}

/// Unless `isSure`, an image that does not look like a splat map is left to the caller.
SplatMapAnswer offerSplatMap(Workspace& workspace, QWidget* window, const QString& path, bool isSure)
{
    const QString fileName = QFileInfo(path).fileName();
    TexturePtr image;
    std::optional<int> channels;
    const auto study = [&](const Progress&) {
        image = loadTexture(path);
        if (isSure || fileName.contains("splat", Qt::CaseInsensitive) || looksLikeSplatMap(image))
            channels = usedChannelsOf(image);
    };
    if (!runJob(window, Tr::tr("Loading %1…").arg(fileName), Tr::tr("The image could not be loaded."), study))
        return SplatMapAnswer::Cancelled;
    if (!channels)
        return SplatMapAnswer::IsNoSplatMap;

    const Level& level = workspace.document.level();
    SplatMapDialog dialog(fileName, *channels, level, !isSure, window);
    if (const int result = dialog.exec(); result != QDialog::Accepted)
        return result == QDialog::Rejected ? SplatMapAnswer::Cancelled : SplatMapAnswer::IsNoSplatMap;
    std::vector<Layer> layers = layersOfSplatMap(image, dialog.channels());
    for (Layer& layer : layers) {
        layer.name = unusedName(workspace.paint().layers, layer.name);
        layer.rules.front().set = dialog.uvSet();
        if (const std::optional<SurfaceId> ground = dialog.isOnlyOnGround() ? groundOf(level) : std::nullopt) {
            if (!dialog.uvSet())
                layer.rules.front().bounds = footprintOf(level.bounds(*ground));
            layer.rules.push_back({.kind = RuleKind::Objects, .names = {level.surface(*ground).name}});
        }
    }
    return addLayers(workspace, Tr::tr("Add Splat Map"), layers) ? SplatMapAnswer::Added : SplatMapAnswer::Cancelled;
}

} // namespace

bool addLayersFromProject(Workspace& workspace, QWidget* window, const QString& path)
{
    const QString name = QFileInfo(path).fileName();
    std::vector<Layer> layers;
    if (!workspace.document.hasLevel() ||
        !runJob(window, Tr::tr("Loading %1…").arg(name), Tr::tr("The layers could not be read."),
                [&](const Progress& progress) { layers = loadLayersOf(path, progress); }))
        return false;
    // A saved stack is added beside the layers that are there, as a single saved layer is.
    std::vector<Layer> taken = workspace.paint().layers;
    for (std::size_t index = 0; kindOf(path) == FileKind::LayerStack && index < layers.size(); ++index) {
        layers[index].name = unusedName(taken, layers[index].name);
        taken.push_back(layers[index]);
    }
    QStringList replaced;
    for (const Layer& layer : layers)
        if (std::ranges::count(workspace.paint().layers, layer.name, &Layer::name) > 0)
            replaced << layer.name;
    workspace.notices.tell(Tr::tr("Layers from \"%1\": %2.").arg(name, QString::number(layers.size())));
    if (!replaced.isEmpty())
        workspace.notices.warn({Tr::tr("These layers now look as they do in \"%1\", and keep their paint: %2.")
                                    .arg(name, replaced.join(", "))});
    return addLayers(workspace, Tr::tr("Add Layers From %1").arg(name), layers);
}

void chooseProjectForLayers(Workspace& workspace, QWidget* window)
{
    const QString path =
        chooseFileToOpen(window, "projects", Tr::tr("Add Layers From"),
                         Tr::tr("Projects and saved stacks (%1)").arg("*.daub " + wildcardsOf(FileKind::LayerStack)));
    if (!path.isEmpty())
        addLayersFromProject(workspace, window, path);
}

SplatMapAnswer offerIfSplatMap(Workspace& workspace, QWidget* window, const QString& path)
{
    return offerSplatMap(workspace, window, path, false);
}

void chooseSplatMap(Workspace& workspace, QWidget* window)
{
    const QString path = chooseFileToOpen(window, "images", Tr::tr("Splat Map"),
                                          Tr::tr("Images (%1);;All files (*)").arg(wildcardsOf(FileKind::Image)));
    if (!path.isEmpty())
        offerSplatMap(workspace, window, path, true);
}

QStringList imagePlacings(const Level& level)
{
    QStringList choices{Tr::tr("From above")};
    for (const Surface& surface : level.surfaces())
        while (std::ssize(surface.mesh->uvSets) >= choices.size() && choices.size() <= Rule::lastSet + 1)
            choices << Tr::tr("Through UV set %1").arg(choices.size() - 1);
    return choices;
}

} // namespace daub
