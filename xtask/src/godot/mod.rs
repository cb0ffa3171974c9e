#[derive(clap::Args)]
pub struct Options {}
pub fn run(_: &Options) -> anyhow::Result<()> {
    anyhow::bail!("not written yet")
}
pub fn test() -> anyhow::Result<()> {
    anyhow::bail!("not written yet")
}
