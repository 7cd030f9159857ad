#include "editor/collision/scan/scan_options.h"

#include "core/collision/scan/levelling.h"
#include "editor/workspace/options_form.h"
#include "widgets/controls/panel_buttons.h"

#include <QClipboard>
#include <QComboBox>
#include <QGuiApplication>
#include <QLayout>
#include <QProgressBar>
#include <QToolButton>

namespace daub {

namespace {

class ScanOptions : public OptionsForm<ScanClicks> {
public:
    ScanOptions(CollisionState& state, ScanBuilder& builder, Observed<ScanClicks>& clicks)
        : OptionsForm(clicks, Tr::tr("Place the scan")), m_state(state), m_builder(builder)
    {
        addPlacing();
        addText(Tr::tr("Build its voxels"), LabelRole::Heading);
        addBuildButtons();
        addRecipe();
        addProgress();
        addStretch();
        builder.follow(this, [this] { setEnabled(*m_state.workspace.scan != nullptr); });
    }

private:
    void addPlacing()
    {
        auto* buttons = new PanelButtons;
        buttons
            ->addLabelled("levelScan", "placeScan", Tr::tr("Level"),
                          [this] {
                              placeScan(m_state, m_builder, Tr::tr("Level the Scan"), [this] {
                                  return levelled(**m_state.workspace.scan, m_builder.scanPlacement());
                              });
                          })
            ->setToolTip(Tr::tr("Finds the floor, puts it at height 0, and squares up the walls"));
        buttons->addGap();
        buttons->add("copyPlacingCommand", "copy", Tr::tr("Copy the splat-transform Command That Places the Scan"),
                     [this] {
                         QGuiApplication::clipboard()->setText(
                             placingCommand(m_state.collision().scanPath, m_builder.scanPlacement()));
                         m_state.workspace.notices.tell(Tr::tr("The command is on the clipboard."));
                     });
        addWide(buttons);

        // The choices are in the order of ScanClicks::Purpose.
        QComboBox* purpose =
            addChoice("scanClicks", Tr::tr("Clicks"),
                      {Tr::tr("Choose what for…"), Tr::tr("Three on the floor"), Tr::tr("Two for a length")});
        connect(purpose, &QComboBox::activated, this,
                [this](int index) { settings().set({ScanClicks::Purpose(index), settings()->lengthMetres}); });
        NumberField* length = addNumber(
            "scanLength", Tr::tr("Length"), {0.01, 1000, 2, " m", 1, {{0.5, 20}}},
            [](ScanClicks& clicks) -> double& { return clicks.lengthMetres; },
            Tr::tr("The true distance between the two clicks, such as a door's height"));
        follow([this, purpose, length](const ScanClicks& clicks) {
            purpose->setCurrentIndex(int(clicks.purpose));
            setRowVisible(length, clicks.purpose == ScanClicks::Purpose::Length);
        });
    }

    void addBuildButtons()
    {
        auto* buttons = new PanelButtons;
        buttons->addLabelled("buildFromScan", "voxels", Tr::tr("Build"),
                             [this] { m_builder.change(Tr::tr("Build Voxels"), [](ScanRecipe&) {}); });
        buttons->addGap();
        addWide(buttons);
        m_builder.follow(this, [this, buttons] { buttons->setVisible(!m_builder.recipe()); });
    }

    void addRecipe()
    {
        auto* form = new Form;
        form->setMargin(0);
        NumberField* size = form->addNumber("scanVoxelSize", Tr::tr("Size"), {0.005, 10, 3, " m", 1, {{0.02, 0.5}}});
        NumberField* opacity = form->addNumber("scanOpacity", Tr::tr("Opacity"),
                                               {ScanRecipe::minOpacity, ScanRecipe::maxOpacity, 0, " %", 100},
                                               Tr::tr("How opaque a voxel must be to be solid"));
        QCheckBox* floaters = form->addCheck("keepFloaters", Tr::tr("Keep floaters"));
        QCheckBox* seals =
            form->addCheck("sealScan", Tr::tr("Seal"),
                           Tr::tr("Fills the outside, and what is under the floor. The spawn stays open."));
        form->addText(Tr::tr("Drag the box's handles to crop the scan."), LabelRole::Note);
        addWide(form);

        const auto set = [this](auto member, auto value, Step step = Step::New) {
            m_builder.change(Tr::tr("Build Voxels"), [&](ScanRecipe& recipe) { recipe.*member = value; }, step);
        };
        connect(size, &NumberField::edited, this,
                [set](double value, Step step) { set(&ScanRecipe::voxelSize, value, step); });
        connect(opacity, &NumberField::edited, this,
                [set](double value, Step step) { set(&ScanRecipe::opacity, value, step); });
        connect(floaters, &QCheckBox::clicked, this, [set](bool isOn) { set(&ScanRecipe::keepsFloaters, isOn); });
        connect(seals, &QCheckBox::clicked, this, [set](bool isOn) { set(&ScanRecipe::seals, isOn); });
        // The builder also reports its progress, which must not wipe a number that is being typed.
        const auto show = [=, this, shown = std::make_shared<std::optional<ScanRecipe>>()] {
            const std::optional<ScanRecipe>& recipe = m_builder.recipe();
            form->setVisible(recipe.has_value());
            if (std::exchange(*shown, recipe) == recipe || !recipe)
                return;
            size->setValue(recipe->voxelSize);
            opacity->setValue(recipe->opacity);
            floaters->setChecked(recipe->keepsFloaters);
            seals->setChecked(recipe->seals);
        };
        m_builder.follow(this, show);
        m_state.workspace.document.onChange(ProjectPart::Voxels, this, show);
    }

    void addProgress()
    {
        auto* row = new PanelButtons;
        auto* bar = new QProgressBar;
        bar->setAccessibleName(Tr::tr("Building voxels…"));
        bar->setTextVisible(false);
        row->layout()->addWidget(bar);
        row->add("cancelScanBuild", "close", Tr::tr("Cancel"), [this] { m_builder.cancel(); });
        addWide(row);
        m_builder.follow(this, [this, row, bar] {
            row->setVisible(m_builder.progress().has_value());
            bar->setValue(qRound(100 * m_builder.progress().value_or(0)));
        });
    }

    CollisionState& m_state;
    ScanBuilder& m_builder;
};

} // namespace

QWidget* makeScanOptions(CollisionState& state, ScanBuilder& builder, Observed<ScanClicks>& clicks)
{
    return new ScanOptions(state, builder, clicks);
}

void placeScan(CollisionState& state, ScanBuilder& builder, const QString& text,
               const std::function<VoxelPlacement()>& find)
{
    try {
        builder.place(text, find());
    } catch (const Error& error) {
        state.workspace.notices.warn({Tr::tr("The scan was not moved: %1.").arg(error.message())});
    }
}

} // namespace daub
