/// Why a server could not start. What it had stored is as it was.
#[derive(Debug, thiserror::Error)]
#[error("{message}")]
pub struct OpenError {
    pub(crate) message: String,
    pub(crate) is_in_use: bool,
}

impl OpenError {
    /// Whether another server has the folder.
    pub fn is_in_use(&self) -> bool {
        self.is_in_use
    }

    pub(crate) fn new(message: impl ToString) -> Self {
        Self { message: message.to_string(), is_in_use: false }
    }
}
