#include "editor/shell/app_dialogs.h"

#include "core/base/error.h"
#include "editor/shell/preferences.h"
#include "widgets/controls/form_dialog.h"

#include <QAction>
#include <QComboBox>
#include <QDialogButtonBox>
#include <QDoubleSpinBox>
#include <QKeySequence>
#include <QToolButton>
#include <QTreeWidget>
#include <QVBoxLayout>
#include <Qt>

namespace daub {

namespace {

class PreferencesDialog : public FormDialog {
public:
    PreferencesDialog(const Preferences& preferences, QWidget* parent)
        : FormDialog(Tr::tr("Preferences"), Tr::tr("Apply"), parent),
          m_language(form().addChoice("language", Tr::tr("Language"), {Tr::tr("As the system"), "English", "Deutsch"}))
    {
        m_language->setCurrentIndex(std::max(int(m_codes.indexOf(preferences.language)), 0));
        form().addText(Tr::tr("Another language shows from the next start."), LabelRole::Note);
        m_autosave = form().add("autosave", Tr::tr("Autosave every"), makeSpinBox({0, 3600, 0, " s"}));
        m_autosave->setSpecialValueText(Tr::tr("Never"));
        m_autosave->setValue(double(preferences.autosaveInterval.count()));
        m_undo = form().add("undoMemory", Tr::tr("Memory for undo"), makeSpinBox({16, 65536, 0, " MiB"}));
        m_undo->setValue(double(preferences.undoMebibytes));
    }

    Preferences preferences() const
    {
        return {m_codes[m_language->currentIndex()], std::chrono::seconds(int(m_autosave->value())),
                std::size_t(m_undo->value())};
    }

private:
    QStringList m_codes{"", "en", "de"};
    QComboBox* m_language;
    QDoubleSpinBox* m_autosave;
    QDoubleSpinBox* m_undo;
};

} // namespace

bool editPreferences(QWidget& window)
{
    PreferencesDialog dialog(Preferences::load(), &window);
    if (dialog.exec() != QDialog::Accepted)
        return false;
    dialog.preferences().save();
    return true;
}

void showShortcuts(QWidget& window)
{
    QDialog dialog(&window);
    dialog.setWindowTitle(Tr::tr("Shortcuts"));
    dialog.resize(600, 560);
    auto* list = new QTreeWidget;
    list->setObjectName("shortcutList");
    list->setHeaderLabels({Tr::tr("Action"), Tr::tr("Input")});
    list->setRootIsDecorated(false);
    list->setUniformRowHeights(true);
    list->ensurePolished(); // Else the rows are measured without the theme's padding.
    for (const QStringList& row :
         {QStringList{Tr::tr("Orbit"), Tr::tr("Alt+drag, or Shift+middle drag")},
          {Tr::tr("Pan"), Tr::tr("Middle drag, or Alt+Shift+drag")},
          {Tr::tr("Zoom"), Tr::tr("Wheel")},
          {Tr::tr("Fly"), Tr::tr("Right drag with W A S D Q E")},
          {Tr::tr("Erase"), Tr::tr("Ctrl+drag")},
          {Tr::tr("Smooth"), Tr::tr("Shift+drag")},
          {Tr::tr("Cancel a drag"), QKeySequence(Qt::Key_Escape).toString(QKeySequence::NativeText)}})
        list->addTopLevelItem(new QTreeWidgetItem(row));
    for (const QAction* action : window.findChildren<QAction*>())
        if (!action->shortcut().isEmpty())
            list->addTopLevelItem(
                new QTreeWidgetItem({action->iconText(), action->shortcut().toString(QKeySequence::NativeText)}));
    for (const QToolButton* button : window.findChildren<QToolButton*>())
        if (!button->shortcut().isEmpty() && !button->defaultAction())
            list->addTopLevelItem(
                new QTreeWidgetItem({button->text(), button->shortcut().toString(QKeySequence::NativeText)}));
    list->setColumnWidth(0, 240);
    auto* buttons = new QDialogButtonBox(QDialogButtonBox::Close);
    QObject::connect(buttons, &QDialogButtonBox::rejected, &dialog, &QDialog::reject);
    auto* layout = new QVBoxLayout(&dialog);
    layout->addWidget(list);
    layout->addWidget(buttons);
    dialog.exec();
}

} // namespace daub
