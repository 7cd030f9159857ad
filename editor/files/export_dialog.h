#pragma once

#include "core/document/project.h"
#include "core/export/export_options.h"
#include "widgets/controls/form_dialog.h"

#include <QCheckBox>
#include <QComboBox>
#include <QLabel>

class QLineEdit;
class QListWidget;

namespace daub {

/// Chooses where and how to export, and shows what that would write.
class ExportDialog : public FormDialog {
    Q_OBJECT

public:
    /// `project` must outlive the dialog.
    ExportDialog(const Project& project, const QString& path, const ExportOptions& options, QWidget* parent);

    QString path() const;
    ExportOptions options() const;

private:
    void addPathRow(const QString& path);
    void showPlan();

    const Project& m_project;
    ExportOptions m_options;
    QLineEdit* m_path;
    QComboBox* m_mode;
    QLabel* m_explanation;
    QComboBox* m_largeFaces;
    QCheckBox* m_atlas;
    QCheckBox* m_jpeg;
    std::map<Engine, QCheckBox*> m_loaders;
    QLabel* m_pages;
    QLabel* m_memory;
    QLabel* m_skippedCount;
    QListWidget* m_remarks;
    QLabel* m_refusal;
};

} // namespace daub
