pub fn generate(_: bool) -> anyhow::Result<()> {
    anyhow::bail!("not written yet")
}
pub fn test_csharp() -> anyhow::Result<()> {
    anyhow::bail!("not written yet")
}
pub fn test_cpp() -> anyhow::Result<()> {
    anyhow::bail!("not written yet")
}
