#include "editor/workspace/slice_control.h"

#include "widgets/render/frame/scan_placement.h"

#include <QCheckBox>
#include <QHBoxLayout>

namespace daub {

void addSliceControl(Form& form, const QString& id, Workspace& workspace)
{
    auto* check = new QCheckBox(Tr::tr("Slice"));
    auto* height = new NumberField(Tr::tr("Slice height"), {-1e5, 1e5, 2, " m"});
    check->setObjectName(id);
    height->setObjectName(id + "Height");
    auto* row = new QWidget;
    row->setToolTip(
        plainToolTip(Tr::tr("Cuts off all above a height, to look into rooms. The brush paints nothing above it.")));
    auto* layout = new QHBoxLayout(row);
    layout->setContentsMargins({});
    layout->addWidget(check);
    layout->addWidget(height, 1);
    form.addWide(row);

    LevelScope& scope = workspace.scope;
    const auto apply = [&scope, height](bool cuts) {
        scope.change([&](Scope& changed) {
            changed.visibility.cutHeight = cuts ? std::optional(height->value()) : std::nullopt;
        });
    };
    QObject::connect(check, &QCheckBox::clicked, row, apply);
    QObject::connect(height, &NumberField::edited, row, [apply] { apply(true); });

    const auto shownBounds = std::make_shared<Box3>();
    const auto show = [&workspace, check, height, row, shownBounds] {
        Box3 bounds = workspace.document.project().bounds();
        if (*workspace.scan)
            bounds.add(scanBounds(**workspace.scan, workspace.document.project().collision));
        row->setEnabled(!bounds.isEmpty());
        if (std::exchange(*shownBounds, bounds) != bounds && !bounds.isEmpty()) {
            height->setSliderSpan(bounds.min.y, bounds.max.y + 0.01);
            height->setValue(std::round(bounds.centre().y * 100) / 100);
        }
        const std::optional<double> cut = workspace.scope->visibility.cutHeight;
        check->setChecked(cut.has_value());
        height->setValue(cut.value_or(height->value()));
    };
    workspace.document.onChange(ProjectPart::Voxels, row, show);
    workspace.scan.follow(row, show);
    scope.follow(row, show);
}

} // namespace daub
