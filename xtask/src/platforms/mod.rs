pub fn test() -> anyhow::Result<()> {
    anyhow::bail!("not written yet")
}
pub fn write_baseline() -> anyhow::Result<()> {
    anyhow::bail!("not written yet")
}
